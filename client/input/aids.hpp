#pragma once

namespace hairpin::input {

/// The driving aids that a player has chosen.
struct Aids {
  bool anti_lock = true;
  bool traction_control = true;
  bool steering = true;
};

}  // namespace hairpin::input
