#pragma once

#include "client/present/effects/visuals.hpp"

namespace hairpin::present {

/// The height of the ground or water that something falling at `point` lands on.
float floor_of(const scenery::Scenery& scenery, Vec3 point);

/// Shows the track's own lamps, fires and plumes, and the rain or snow.
class AmbientVisuals : public Visuals {
 public:
  explicit AmbientVisuals(float fire_scale) : fire_scale_(fire_scale) {}

  void leave_trails(const SceneFrame& step, float behind) override;
  void show(const SceneFrame& frame) override;

 private:
  void precipitate(const SceneFrame& step);

  float fire_scale_;
  Random random_{2};
};

}  // namespace hairpin::present
