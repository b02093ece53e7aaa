#pragma once

// Geometry as plain data, so that it can be built on any thread. The picture keeps the game's axes,
// with z up; only glTF models are converted, as they are read.

#include <cstdint>
#include <vector>

#include "client/scenery/bounds.hpp"
#include "core/track/prop_model.hpp"

namespace hairpin::scenery {

/// What the shaders do with a model's surface. content/shaders/model.glsl has the same numbers.
enum class Role { plain, paint, brake_light, headlight, reverse_light, lamp, foliage, concrete };

constexpr glm::vec4 finish(Role role, float roughness = 0.85F, float glow = 0, float metal = 0) {
  return {roughness, glow, static_cast<float>(role), metal};
}

/// What `colour` and `detail` mean is up to the shader. These are their meanings for models.
struct Vertex {
  Vec3 position{0};
  Vec3 normal = z_axis;
  Vec3 colour{0};  ///< Linear RGB.
  glm::vec4 detail = finish(Role::concrete);
};

inline constexpr std::size_t most_bones = 16;  ///< content/shaders/instance.glsl agrees.

/// The bones that move a vertex, and how much each does.
struct Influence {
  glm::vec4 bones{0};
  glm::vec4 shares{0};
};

struct MeshData {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  /// With a texture, a vertex's `colour` holds its texture coordinates.
  std::shared_ptr<const track::ModelTexture> texture = {};
  std::vector<Influence> influences = {};  ///< One for each vertex, if it is skinned.

  /// A flat quadrilateral, anticlockwise from the front.
  void add_quad(const std::array<Vec3, 4>& corners, Vec3 colour,
                glm::vec4 detail = finish(Role::concrete));

  /// Two triangles between vertices that are already there, anticlockwise from the front.
  void join_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);

  /// Adds four vertices, and the two triangles between them.
  void add_quad(const std::array<Vertex, 4>& corners);

  void add(const MeshData& part);

  /// A copy of `part`, scaled and then placed.
  void add(const MeshData& part, const Pose& pose, Vec3 scale = Vec3(1));

  Bounds bounds() const;
};

/// Converts from sRGB, written as 0xRRGGBB.
Vec3 linear_colour(std::uint32_t rgb);

}  // namespace hairpin::scenery
