#include "client/scenery/mesh_data.hpp"

#include <span>

#include <glm/gtc/color_space.hpp>

namespace hairpin::scenery {

void MeshData::add_quad(const std::array<Vec3, 4>& corners, Vec3 colour, glm::vec4 detail) {
  const Vec3 area = glm::cross(corners[2] - corners[0], corners[3] - corners[1]);
  std::array<Vertex, 4> quad;
  std::ranges::transform(corners, quad.begin(), [&](Vec3 corner) {
    return Vertex{corner, area / std::max(glm::length(area), 1e-9F), colour, detail};
  });
  add_quad(quad);
}

void MeshData::add_quad(const std::array<Vertex, 4>& corners) {
  const auto first = static_cast<std::uint32_t>(vertices.size());
  vertices.insert(vertices.end(), corners.begin(), corners.end());
  join_quad(first, first + 1, first + 2, first + 3);
}

void MeshData::join_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
  indices.insert(indices.end(), {a, b, c, a, c, d});
}

void MeshData::add(const MeshData& part) {
  for (const std::uint32_t index : part.indices) {
    indices.push_back(static_cast<std::uint32_t>(vertices.size()) + index);
  }
  vertices.insert(vertices.end(), part.vertices.begin(), part.vertices.end());
}

void MeshData::add(const MeshData& part, const Pose& pose, Vec3 scale) {
  add(part);
  for (Vertex& vertex : std::span(vertices).last(part.vertices.size())) {
    vertex.position = pose.to_world(vertex.position * scale);
    vertex.normal = pose.rotation * glm::normalize(vertex.normal / scale);
  }
}

Bounds MeshData::bounds() const {
  Bounds box;
  for (const Vertex& vertex : vertices) {
    box.add(vertex.position);
  }
  return box;
}

Vec3 linear_colour(std::uint32_t rgb) {
  return glm::convertSRGBToLinear(Vec3(rgb >> 16U & 255U, rgb >> 8U & 255U, rgb & 255U) / 255.0F);
}

}  // namespace hairpin::scenery
