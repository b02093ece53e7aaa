#pragma once

#include "client/present/effects/debris.hpp"
#include "client/present/effects/visuals.hpp"

namespace hairpin::present {

/// Shows a track's loose props and hazards, and the splinters of props that break. The track must
/// outlive it.
class PropVisuals : public Visuals {
 public:
  explicit PropVisuals(const track::Track& track) : debris_(track) {}

  void show(const SceneFrame& frame) override;

 private:
  void shatter_broken_props(const SceneFrame& frame);

  Debris debris_;
};

}  // namespace hairpin::present
