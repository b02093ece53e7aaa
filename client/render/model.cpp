#include "client/render/model.hpp"

#include <tiny_gltf.h>

#include "core/base/bytes.hpp"
#include "core/base/files.hpp"
#include "core/base/folders.hpp"

namespace hairpin::render {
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

/// glTF has y up and z forward.
std::vector<Vec3> read_vectors(const tinygltf::Model& gltf, int accessor) {
  std::vector<Vec3> vectors;
  for_each_element(gltf, accessor, [&](ByteReader& reader, int /*type*/) {
    const auto value = reader.read<Vec3>();
    vectors.emplace_back(value.z, value.x, value.y);
  });
  return vectors;
}

Vertex vertex_for(const tinygltf::Material& material) {
  const auto& colour = material.pbrMetallicRoughness.baseColorFactor;
  Vertex vertex;
  vertex.colour = Vec3(colour.at(0), colour.at(1), colour.at(2));
  const double glow = *std::ranges::max_element(material.emissiveFactor) /
                      std::max({colour[0], colour[1], colour[2], 1e-3});
  vertex.detail = glm::vec4(1 - material.pbrMetallicRoughness.roughnessFactor, glow,
                            material.name == "paint", material.name == "brake_light");
  return vertex;
}

void add_primitive(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive,
                   MeshData& mesh) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const std::vector<Vec3> positions = read_vectors(gltf, primitive.attributes.at("POSITION"));
  const std::vector<Vec3> normals = read_vectors(gltf, primitive.attributes.at("NORMAL"));
  Vertex vertex = vertex_for(gltf.materials.at(primitive.material));
  for (std::size_t i = 0; i < positions.size(); ++i) {
    vertex.position = positions[i];
    vertex.normal = normals.at(i);
    mesh.vertices.push_back(vertex);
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

Model load_model(const std::string& name) {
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
    Model model;
    for (const tinygltf::Node& node : gltf.nodes) {
      for (const tinygltf::Primitive& primitive : gltf.meshes.at(node.mesh).primitives) {
        add_primitive(gltf, primitive, model[node.name]);
      }
    }
    return model;
  } catch (const std::exception& error) {
    throw Error("{} is not a model that Hairpin can draw: {}", path.string(), error.what());
  }
}

}  // namespace hairpin::render
