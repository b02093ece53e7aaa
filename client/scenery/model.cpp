#include "client/scenery/model.hpp"

#include "authoring/gltf/file.hpp"
#include "authoring/gltf/geometry.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::scenery {
namespace {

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

void add_primitive(const tinygltf::Model& source, const tinygltf::Primitive& primitive,
                   const glm::dmat4& world, MeshData& mesh) {
  const gltf::Triangles shape = gltf::read_triangles(source, primitive, world);
  const std::size_t count = shape.positions.size();
  const auto shades = gltf::read_attribute(source, primitive, "COLOR_0", count);
  const auto bones = gltf::read_attribute(source, primitive, "JOINTS_0", count);
  const auto shares = gltf::read_attribute(source, primitive, "WEIGHTS_0", count);
  if (shape.normals.empty() || primitive.material < 0) {
    throw Error("every mesh must have normals and a material");
  }
  const Vertex common = vertex_for(gltf::item_of(source.materials, primitive.material, "material"));
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (std::size_t i = 0; i < count; ++i) {
    mesh.vertices.push_back(
        {shape.positions[i],
         world == glm::dmat4(1) ? shape.normals[i] : glm::normalize(shape.normals[i]),
         common.colour * (shades.empty() ? Vec3(1) : Vec3(shades[i])), common.detail});
    if (!bones.empty()) {
      mesh.influences.push_back({bones[i], shares.at(i)});
    }
  }
  for (const std::uint32_t index : shape.indices) {
    mesh.indices.push_back(first + index);
  }
}

}  // namespace

Model parse_model(ByteView file) {
  const tinygltf::Model source = gltf::parse(file);
  Model model;
  for (const gltf::PlacedNode& placed : gltf::placed_nodes(source)) {
    const tinygltf::Node& node = *placed.node;
    if (node.mesh < 0) {
      continue;
    }
    // glTF places a skinned mesh by its bones alone.
    const glm::dmat4 world = node.skin < 0 ? placed.world : glm::dmat4(1);
    for (const tinygltf::Primitive& each :
         gltf::item_of(source.meshes, node.mesh, "mesh").primitives) {
      if (gltf::has_triangles(each)) {
        add_primitive(source, each, world, model[node.name]);
      }
    }
  }
  return model;
}

std::filesystem::path model_path(const std::string& name) {
  return content_folder() / "models" / (name + ".glb");
}

Model load_model(const std::string& name) {
  const Bytes file = read_file(model_path(name));
  try {
    return parse_model(file);
  } catch (const std::exception& error) {
    throw Error("{} is not a model that Hairpin can draw: {}", model_path(name).string(),
                error.what());
  }
}

}  // namespace hairpin::scenery
