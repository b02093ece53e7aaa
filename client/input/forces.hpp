#pragma once

namespace hairpin::input {

/// What a race does to a player's wheel or gamepad.
struct Forces {
  float wheel = 0;  ///< -1 to 1, positive turning it to the left
  float thump = 0;  ///< 0 to 1: kerbs, rough ground and hits
  float buzz = 0;   ///< 0 to 1: sliding tyres

  /// Times `strength`, and within their ranges whatever they were.
  Forces clamped(float strength = 1) const;
  bool operator==(const Forces&) const = default;
};

}  // namespace hairpin::input
