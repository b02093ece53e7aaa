#pragma once

#include <map>

#include "client/render/viewpoint.hpp"
#include "client/scenery/model.hpp"

namespace hairpin::render {

/// Over this share of a distance, one level of detail gives way to the next.
inline constexpr float fade_band = 0.04F;

/// A model's parts, each drawn in one call however many copies there are. Parts named NAME_LOD_0,
/// NAME_LOD_1 and so on are one part's levels of detail.
class ModelSet {
 public:
  struct Skin {
    GpuMesh mesh;
    Texture texture;
  };
  struct Level {
    GpuMesh mesh;
    std::vector<Instance> queued;
    std::vector<Skin> skins = {};  ///< The textured meshes of this level.
  };
  struct Part {
    std::vector<Level> levels;
    scenery::Bounds bounds;
    float radius = 0;  ///< m, about its origin

    /// Level n, or the last that there is, is for distances up to `limits[n]` times the detail.
    /// Past the last limit the part fades away. An instance that is already faded changes level
    /// with no blend.
    void queue(const Pass& pass, Instance instance, std::span<const float> limits);
    /// The limits for a track's own model, which go by its size.
    std::array<float, 3> own_limits(float scale) const {
      return {20 + 14 * radius * scale, 60 + 50 * radius * scale, 300 + 300 * radius * scale};
    }
  };

  explicit ModelSet(const scenery::Model& model);

  /// Throws Error if there is none.
  Part& part(const std::string& name);

  /// Draws what has been queued, the finest level first.
  void draw(const Pass& pass, const Material& material);

 private:
  std::map<std::string, Part> parts_;
};

}  // namespace hairpin::render
