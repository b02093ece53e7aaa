#pragma once

// What hits do to a car.

#include "core/rules/scene.hpp"

namespace hairpin::rules {

/// The damage that a hit at this speed adds.
float harm_of(const sim::CarSettings& car, float impact_speed);

/// Deepens the dent that is at `point`, in the car's axes, or makes one. If there is no room for
/// another, the nearest takes it.
void add_dent(Dents& dents, const sim::CarSettings& car, Vec3 point, float harm);

/// A damaged car grips less, and pulls toward the side on which its nose is dented.
sim::Modifiers handling_with(float damage, const Dents& dents);

}  // namespace hairpin::rules
