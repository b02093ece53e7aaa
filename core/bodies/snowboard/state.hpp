#pragma once

#include <cstdint>
#include <optional>

#include "core/bodies/snowboard/controls.hpp"
#include "core/physics/body_state.hpp"

namespace hairpin::snowboard {

class Snowboard;

/// Everything about a rider that carries from one tick to the next. The pose is the snowboard's,
/// on the snow.
struct State : physics::BodyState {
  using Body = Snowboard;

  float edge = 0;                 ///< rad, from -1 to 1, positive when tilted to the left
  std::int32_t air_ticks = 0;     ///< Ticks since taking off; 0 on the ground.
  std::int32_t crouch_ticks = 0;  ///< Ticks for which the rider has crouched.
  std::int32_t fallen_ticks = 0;  ///< Ticks until the rider is up again.
  std::int32_t spun = 0;          ///< Thousandths of a radian to the left, since taking off.
  Controls controls;

  static void fields(auto& self, auto& visit) {
    BodyState::fields(self, visit);
    visit(self.edge, self.air_ticks, self.crouch_ticks, self.fallen_ticks, self.spun,
          self.controls);
  }
};

/// The end of a jump, or a fall.
struct Landing {
  int air_ticks = 0;
  int half_turns = 0;
  bool fell = false;
};

struct Readings : physics::BodyReadings {
  float load = 0;  ///< N on the snow; 0 in the air
  float slip = 0;  ///< 1 when the edge is just holding; more is a skid.
  track::Surface surface = track::Surface::snow;
  std::optional<Landing> landing = {};
};

}  // namespace hairpin::snowboard
