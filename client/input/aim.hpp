#pragma once

#include "client/input/actions.hpp"
#include "core/maths/geometry.hpp"

namespace hairpin::input {

/// Where the player aims: left and up, with a length of at most 1.
inline Vec2 aim_of(const ActionStates& actions) {
  const Vec2 aim(actions.toward(Action::aim_left), actions.toward(Action::aim_up));
  return aim / std::max(glm::length(aim), 1.0F);
}

}  // namespace hairpin::input
