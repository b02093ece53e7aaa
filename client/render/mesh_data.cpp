#include "client/render/mesh_data.hpp"

#include <glm/gtc/color_space.hpp>

namespace hairpin::render {

void MeshData::add_quad(const std::array<Vec3, 4>& corners, Vec3 colour) {
  const Vec3 area = glm::cross(corners[2] - corners[0], corners[3] - corners[1]);
  const auto first = static_cast<std::uint32_t>(vertices.size());
  for (const Vec3& corner : corners) {
    vertices.push_back({corner, area / std::max(glm::length(area), 1e-9F), colour});
  }
  join_quad(first, first + 1, first + 2, first + 3);
}

void MeshData::join_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
  indices.insert(indices.end(), {a, b, c, a, c, d});
}

void MeshData::add(const MeshData& part, const Pose& pose, Vec3 scale, Vec3 tint) {
  const auto first = static_cast<std::uint32_t>(vertices.size());
  for (const Vertex& vertex : part.vertices) {
    vertices.push_back({pose.to_world(vertex.position * scale),
                        pose.rotation * glm::normalize(vertex.normal / scale), vertex.colour * tint,
                        vertex.detail});
  }
  for (const std::uint32_t index : part.indices) {
    indices.push_back(first + index);
  }
}

Vec3 linear_colour(std::uint32_t rgb) {
  return glm::convertSRGBToLinear(Vec3(rgb >> 16U & 255U, rgb >> 8U & 255U, rgb & 255U) / 255.0F);
}

}  // namespace hairpin::render
