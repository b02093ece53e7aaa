#include "authoring/gltf/geometry.hpp"

#include <numeric>

#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace hairpin::gltf {
namespace {

glm::dmat4 local_matrix(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) {
    return glm::make_mat4(node.matrix.data());
  }
  glm::dmat4 matrix(1);
  if (node.translation.size() == 3) {
    matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
  }
  if (const auto& turn = node.rotation; turn.size() == 4) {
    matrix *= glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2])));
  }
  return node.scale.size() == 3 ? glm::scale(matrix, glm::make_vec3(node.scale.data())) : matrix;
}

std::vector<std::uint32_t> triangle_list(std::vector<std::uint32_t> corners, int mode) {
  if (mode == TINYGLTF_MODE_TRIANGLES) {
    corners.resize(corners.size() / 3 * 3);
    return corners;
  }
  std::vector<std::uint32_t> list;
  for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
    const bool fan = mode == TINYGLTF_MODE_TRIANGLE_FAN;
    const std::size_t odd = fan ? 0 : i % 2;
    list.insert(list.end(), {corners[fan ? 0 : i], corners[i + 1 + odd], corners[i + 2 - odd]});
  }
  return list;
}

std::vector<std::uint32_t> corners_of(const tinygltf::Model& gltf,
                                      const tinygltf::Primitive& primitive, std::size_t vertices) {
  std::vector<std::uint32_t> corners(primitive.indices < 0 ? vertices : 0);
  std::iota(corners.begin(), corners.end(), 0);
  if (primitive.indices >= 0) {
    for (const glm::dvec4& index : read_accessor(gltf, primitive.indices)) {
      if (index.x < 0 || index.x >= static_cast<double>(vertices)) {
        throw Error("a triangle has corner {}, but its mesh has {}", index.x, vertices);
      }
      corners.push_back(static_cast<std::uint32_t>(index.x));
    }
  }
  return triangle_list(std::move(corners), primitive.mode);
}

}  // namespace

std::vector<PlacedNode> placed_nodes(const tinygltf::Model& gltf) {
  if (gltf.scenes.empty()) {
    throw Error("it has no scene");
  }
  std::vector<PlacedNode> placed;
  std::vector<bool> seen(gltf.nodes.size());
  const auto add = [&](int index, int parent) {
    const tinygltf::Node& node = item_of(gltf.nodes, index, "node");
    if (seen[index]) {
      throw Error("node {} is its own ancestor, or has two parents", index);
    }
    seen[index] = true;
    placed.push_back(
        {&node, (parent < 0 ? glm::dmat4(1) : placed[parent].world) * local_matrix(node), parent});
  };
  for (const int root : item_of(gltf.scenes, std::max(gltf.defaultScene, 0), "scene").nodes) {
    add(root, -1);
  }
  for (int parent = 0; parent < std::ssize(placed); ++parent) {
    for (const int child : placed[parent].node->children) {
      add(child, parent);
    }
  }
  return placed;
}

bool has_triangles(const tinygltf::Primitive& primitive) {
  return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION");
}

Triangles read_triangles(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive,
                         const glm::dmat4& world) {
  Triangles shape;
  for (const glm::dvec4& position : read_accessor(gltf, primitive.attributes.at("POSITION"))) {
    shape.positions.push_back(to_game_axes(world * glm::dvec4(glm::dvec3(position), 1)));
  }
  const glm::dmat3 for_normals = glm::inverseTranspose(glm::dmat3(world));
  for (const glm::dvec4& normal :
       read_attribute(gltf, primitive, "NORMAL", shape.positions.size())) {
    shape.normals.push_back(to_game_axes(for_normals * glm::dvec3(normal)));
  }
  shape.indices = corners_of(gltf, primitive, shape.positions.size());
  // A mirroring transform turns every triangle over.
  if (glm::determinant(world) < 0) {
    std::ranges::reverse(shape.indices);
  }
  return shape;
}

std::vector<glm::dvec4> read_attribute(const tinygltf::Model& gltf,
                                       const tinygltf::Primitive& primitive,
                                       const std::string& name, std::size_t count) {
  const auto found = primitive.attributes.find(name);
  if (found == primitive.attributes.end()) {
    return {};
  }
  std::vector<glm::dvec4> values = read_accessor(gltf, found->second);
  if (values.size() != count) {
    throw Error("a mesh has {} positions, but {} of {}", count, values.size(), name);
  }
  return values;
}

}  // namespace hairpin::gltf
