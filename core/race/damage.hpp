#pragma once

// What hits do to a body.

#include <array>
#include <cstdint>

#include "core/physics/body_state.hpp"

namespace hairpin::race {

struct Dent {
  static constexpr int steps = 31;

  std::array<std::int8_t, 3>
      place{};            ///< In `steps` of the way from the body's middle to each face.
  std::int8_t depth = 0;  ///< Up to `steps`. With 0 there is none.

  Vec3 share() const { return Vec3(place[0], place[1], place[2]) / float{steps}; }
  float severity() const { return static_cast<float>(depth) / steps; }

  bool operator==(const Dent&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.place, self.depth); }
};

using Dents = std::array<Dent, 6>;

/// The damage that a hit at this speed adds.
float harm_of(const physics::BodySettings& body, float impact_speed);

/// Deepens the dent at `point`, in the body's axes, or makes one there. If there is no room for
/// another dent, the nearest one deepens.
void add_dent(Dents& dents, const physics::BodySettings& body, Vec3 point, float harm);

/// A damaged body grips less, and pulls toward the side on which its nose is dented.
physics::Modifiers handling_with(float damage, const Dents& dents);

}  // namespace hairpin::race
