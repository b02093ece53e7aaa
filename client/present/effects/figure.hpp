#pragma once

#include "client/render/scene.hpp"

namespace hairpin::present {

/// One copy of a part of `figure_model`, for one frame.
struct Figure {
  std::string part;
  Pose pose;
  float scale = 1;
  Vec3 tint{1};  ///< For its paint.
  float opacity = 1;

  render::Piece piece() const;
};

/// The parts of content/models/markers.glb and props.glb, with a track's `own` models, and a
/// stand-in for each kind of prop that all of those lack.
scenery::Model figure_model(const track::Objects& objects, const scenery::Model& own = {});

}  // namespace hairpin::present
