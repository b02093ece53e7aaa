#pragma once

#include <optional>

#include "client/scenery/mesh_data.hpp"
#include "core/track/track.hpp"

namespace hairpin::scenery {

/// Where a track's lakes lie. The track must outlive it.
class Lakes {
 public:
  /// Throws Error if one is too large to draw.
  explicit Lakes(const track::Track& track);

  /// The level of the lake that is at `point`, or whose shore is within a few cells of it.
  std::optional<float> level_near(Vec2 point) const { return water_.level_near(point); }

  /// m of water over the land. Negative on a shore, and very much so away from any.
  float depth_at(Vec2 point) const;

  /// One for each lake. Its triangles are the land's, and `detail.x` is the depth.
  std::vector<MeshData> surfaces() const;

 private:
  const track::Track* track_;
  track::Water water_;
};

}  // namespace hairpin::scenery
