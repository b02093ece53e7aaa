#include "client/scenery/model.hpp"

#include <glm/gtc/type_ptr.hpp>

#include "client/scenery/gltf_reading.hpp"
#include "core/base/bytes.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::scenery {
namespace {

/// Calls `visit` with a reader at each element of an accessor.
void for_each_element(const tinygltf::Model& gltf, int index, auto visit) {
  const tinygltf::Accessor& accessor = gltf.accessors.at(index);
  const tinygltf::BufferView& view = gltf.bufferViews.at(accessor.bufferView);
  const std::vector<unsigned char>& data = gltf.buffers.at(view.buffer).data;
  const ByteView bytes(reinterpret_cast<const char*>(data.data()), data.size());
  for (std::size_t i = 0; i < accessor.count; ++i) {
    ByteReader reader(
        bytes.substr(view.byteOffset + accessor.byteOffset + i * accessor.ByteStride(view)));
    visit(reader, accessor.componentType);
  }
}

std::vector<Vec3> read_vectors(const tinygltf::Model& gltf, int accessor) {
  std::vector<Vec3> vectors;
  for_each_element(gltf, accessor, [&](ByteReader& reader, int type) {
    if (type != TINYGLTF_COMPONENT_TYPE_FLOAT) {
      throw Error("its positions, normals and colours must be floats");
    }
    vectors.push_back(reader.read<Vec3>());
  });
  return vectors;
}

Role role_of(const std::string& material) {
  constexpr std::array prefixes{"paint", "brake_light", "headlight", "reverse_light",
                                "lamp",  "foliage",     "concrete"};
  const auto* found =
      std::ranges::find_if(prefixes, [&](const char* each) { return material.starts_with(each); });
  return found == prefixes.end() ? Role::plain : static_cast<Role>(found - prefixes.begin() + 1);
}

Vertex vertex_for(const tinygltf::Material& material) {
  const auto& colour = material.pbrMetallicRoughness.baseColorFactor;
  Vertex vertex;
  vertex.colour = Vec3(colour.at(0), colour.at(1), colour.at(2));
  const double glow = *std::ranges::max_element(material.emissiveFactor) /
                      std::max({colour[0], colour[1], colour[2], 1e-3});
  vertex.detail = finish(
      role_of(material.name), static_cast<float>(material.pbrMetallicRoughness.roughnessFactor),
      static_cast<float>(glow), static_cast<float>(material.pbrMetallicRoughness.metallicFactor));
  return vertex;
}

void add_primitive(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive,
                   MeshData& mesh) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const std::vector<Vec3> positions = read_vectors(gltf, primitive.attributes.at("POSITION"));
  const std::vector<Vec3> normals = read_vectors(gltf, primitive.attributes.at("NORMAL"));
  const std::vector<Vec3> shades = primitive.attributes.contains("COLOR_0")
                                       ? read_vectors(gltf, primitive.attributes.at("COLOR_0"))
                                       : std::vector(positions.size(), Vec3(1));
  const Vertex common = vertex_for(gltf.materials.at(primitive.material));
  for (std::size_t i = 0; i < positions.size(); ++i) {
    mesh.vertices.push_back({to_game_axes(positions[i]), to_game_axes(normals.at(i)),
                             common.colour * shades.at(i), common.detail});
  }
  if (primitive.attributes.contains("JOINTS_0")) {
    const std::vector<float> bones = read_numbers(gltf, primitive.attributes.at("JOINTS_0"));
    const std::vector<float> shares = read_numbers(gltf, primitive.attributes.at("WEIGHTS_0"));
    for (std::size_t i = 0; i < positions.size(); ++i) {
      mesh.influences.push_back(
          {glm::make_vec4(&bones.at(4 * i + 3) - 3), glm::make_vec4(&shares.at(4 * i + 3) - 3)});
    }
  }
  for_each_element(gltf, primitive.indices, [&](ByteReader& reader, int type) {
    const std::uint32_t index = type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT
                                    ? reader.read<std::uint32_t>()
                                    : reader.read<std::uint16_t>();
    if (index >= positions.size()) {
      throw Error("a triangle has a corner that does not exist");
    }
    mesh.indices.push_back(first + index);
  });
}

}  // namespace

std::vector<float> read_numbers(const tinygltf::Model& gltf, int accessor) {
  const int width = tinygltf::GetNumComponentsInType(gltf.accessors.at(accessor).type);
  std::vector<float> numbers;
  for_each_element(gltf, accessor, [&](ByteReader& reader, int type) {
    for (int each = 0; each < width; ++each) {
      if (type == TINYGLTF_COMPONENT_TYPE_FLOAT) {
        numbers.push_back(reader.read<float>());
      } else if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE) {
        numbers.push_back(reader.read<std::uint8_t>());
      } else {
        numbers.push_back(reader.read<std::uint16_t>());
      }
    }
  });
  return numbers;
}

Model meshes_in(const tinygltf::Model& gltf) {
  Model model;
  for (const tinygltf::Node& node : gltf.nodes) {
    if (node.mesh < 0) {
      continue;
    }
    for (const tinygltf::Primitive& primitive : gltf.meshes.at(node.mesh).primitives) {
      add_primitive(gltf, primitive, model[node.name]);
    }
  }
  return model;
}

Model load_model(const std::string& name) {
  Model model;
  with_gltf(name, [&](const tinygltf::Model& gltf) { model = meshes_in(gltf); });
  return model;
}

void with_gltf(const std::string& name, const std::function<void(const tinygltf::Model&)>& read) {
  const auto path = content_folder() / "models" / (name + ".glb");
  const Bytes file = read_file(path);
  try {
    tinygltf::Model gltf;
    std::string fault;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadBinaryFromMemory(&gltf, &fault, &warning, unsigned_data(file),
                                                   static_cast<unsigned>(file.size()))) {
      throw Error("{}", fault.substr(0, fault.find('\n')));
    }
    read(gltf);
  } catch (const std::exception& error) {
    throw Error("{} is not a model that Hairpin can draw: {}", path.string(), error.what());
  }
}

}  // namespace hairpin::scenery
