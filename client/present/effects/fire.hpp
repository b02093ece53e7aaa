#pragma once

#include "client/present/effects/visuals.hpp"

namespace hairpin::present {

/// Emits a fire's flames and smoke.
void burn(const SceneFrame& step, Vec3 at, Vec3 velocity, float scale = 1);

/// Adds a fire's flickering light, if it is dark. A `fixed` fire never moves.
void light_fire(const SceneFrame& frame, Vec3 at, float scale, bool fixed);

}  // namespace hairpin::present
