#pragma once

// Where a moving blade first meets a moving body, between two ticks.

#include <optional>

#include "core/bodies/fighter/sword.hpp"

namespace hairpin::fighter {

/// A fighter at one tick.
struct Stance {
  Pose pose;
  Blade blade;

  static void fields(auto& self, auto& visit) { visit(self.pose, self.blade); }
};

/// A fighter's movement from one tick to the next.
struct Passage {
  Stance from;
  Stance to;

  Stance at(float share) const {
    return {hairpin::blend(from.pose, to.pose, share), blend(from.blade, to.blade, share)};
  }
  /// m/s of the blade, `share` of the way from its grip to its point.
  float blade_speed(float share = 1) const;
};

struct Touch {
  float share = 0;  ///< How far through the tick it was, 0 to 1.
  Limb limb = Limb::torso;
  float speed = 0;  ///< m/s, of the blade where it touches
};

enum class Target { body, blade };

/// The first touch of the attacker's blade on the defender. One that begins inside has a `share` of
/// 0. No speed lets it through by more than a graze of a millimetre.
std::optional<Touch> sweep(const Passage& attacker, const Passage& defender, Target target);

}  // namespace hairpin::fighter
