#pragma once

#include "client/present/effects/visuals.hpp"

namespace hairpin::present {

/// Shows the coins and the power-ups, and a trail behind each car that is under a power.
class PickupVisuals : public Visuals {
 public:
  void show(const SceneFrame& frame) override;
};

}  // namespace hairpin::present
