#pragma once

#include <string>

#include "core/base/geometry.hpp"

namespace hairpin::input {

/// One thing that the player did in a menu, on whichever device.
struct MenuAction {
  enum class Kind {
    up,
    down,
    left,
    right,
    accept,
    back,
    pause,
    erase,
    type,
    point,
    click,
    screenshot,
    debug_overlay
  };

  Kind kind;
  std::string text = {};  ///< For `type`.
  Vec2 pointer{0};        ///< In pixels, for `point` and `click`.
};

}  // namespace hairpin::input
