#pragma once

#include "client/present/effects/visuals.hpp"

namespace hairpin::present {

/// Adds a soft shadow on the ground straight below `feet`, which shows where a jump will end.
/// `core` is half the length and half the width of its darkest part, in metres.
void add_foot_shadow(const SceneFrame& frame, const Pose& feet, Vec2 core);

}  // namespace hairpin::present
