#pragma once

// The nodes and triangles of a glTF file's scene.

#include "authoring/gltf/accessors.hpp"
#include "core/maths/geometry.hpp"

namespace hairpin::gltf {

/// glTF has y up and z forward. The game has z up and x forward.
inline Vec3 to_game_axes(Vec3 value) {
  return {value.z, value.x, value.y};
}

struct PlacedNode {
  const tinygltf::Node* node = nullptr;
  glm::dmat4 world{1};  ///< From the node's axes to the scene's, both as glTF has them.
  int parent = -1;      ///< An earlier index in the same list, or -1 for a root.
};

/// The nodes of the default scene, parents first. Throws Error if they do not form a tree.
std::vector<PlacedNode> placed_nodes(const tinygltf::Model& gltf);

/// The shape of one primitive, in the game's axes.
struct Triangles {
  std::vector<Vec3> positions;
  std::vector<Vec3> normals;  ///< Empty if the file has none. Their length is not always 1.
  std::vector<std::uint32_t> indices;  ///< Three for each triangle, anticlockwise from the front.
};

/// False for points and lines.
bool has_triangles(const tinygltf::Primitive& primitive);

/// Reads a list, strip or fan of triangles, and transforms it by `world`. Throws Error.
Triangles read_triangles(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive,
                         const glm::dmat4& world);

/// Empty if the primitive lacks the attribute. Throws Error unless it has `count` elements.
std::vector<glm::dvec4> read_attribute(const tinygltf::Model& gltf,
                                       const tinygltf::Primitive& primitive,
                                       const std::string& name, std::size_t count);

}  // namespace hairpin::gltf
