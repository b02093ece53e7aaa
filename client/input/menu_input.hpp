#pragma once

#include <string>

#include "core/maths/geometry.hpp"

namespace hairpin::input {

/// One thing that the player did in a menu, on whichever device. These cannot be rebound, so that
/// no binding can lock a player out of the menus.
struct MenuAction {
  enum class Kind {
    up,
    down,
    left,
    right,
    next,
    previous,
    accept,
    back,
    erase,
    type,
    point,
    click,
    scroll
  };

  Kind kind;
  std::string text = {};  ///< For `type`.
  Vec2 pointer{0};        ///< In pixels, for `point`, `click` and `scroll`.
  bool keyless = false;   ///< It came from a device that cannot type.
  bool dragging = false;  ///< For `point`: the button is down.
  int notches = 0;        ///< For `scroll`: of the wheel, positive for down a list.
};

}  // namespace hairpin::input
