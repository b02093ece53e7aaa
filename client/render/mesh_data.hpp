#pragma once

// Geometry as plain data, so that it can be built on any thread. The picture keeps the game's axes,
// with z up; only glTF models are converted, as they are read.

#include <array>
#include <cstdint>
#include <vector>

#include <glm/vec4.hpp>

#include "core/base/geometry.hpp"

namespace hairpin::render {

/// What `colour` and `detail` mean is up to the material's shader.
struct Vertex {
  Vec3 position{0};
  Vec3 normal = z_axis;
  Vec3 colour{0};       ///< For "solid": linear RGB.
  glm::vec4 detail{0};  ///< For "solid": gloss, glow, 1 if paint, 1 if a brake light.
};

struct MeshData {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;

  /// A flat, matt quadrilateral, anticlockwise from the front.
  void add_quad(const std::array<Vec3, 4>& corners, Vec3 colour);

  /// Two triangles between vertices that are already there, anticlockwise from the front.
  void join_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);

  /// A copy of `part`, scaled, then placed, with its colours multiplied by `tint`.
  void add(const MeshData& part, const Pose& pose, Vec3 scale = Vec3(1), Vec3 tint = Vec3(1));
};

/// A piece of the scene that never moves, small enough to be culled as one.
struct StaticMesh {
  MeshData data;
  const char* material = "solid";
  bool casts_shadow = false;
  float draw_distance = 0;  ///< m; 0 for any.
};

/// From sRGB, written as 0xRRGGBB.
Vec3 linear_colour(std::uint32_t rgb);

}  // namespace hairpin::render
