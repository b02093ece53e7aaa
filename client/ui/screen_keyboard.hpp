#pragma once

#include <optional>

#include "client/input/menu_input.hpp"
#include "client/ui/canvas.hpp"

namespace hairpin::ui {

/// Lets a gamepad or a wheel type.
class ScreenKeyboard {
 public:
  /// Translates an action into the one that a real keyboard would have sent, if any. In the result,
  /// `accept` stands for Enter, and `back` closes the keyboard.
  std::optional<input::MenuAction> take(const input::MenuAction& action, const Canvas& canvas);

  void draw(const Canvas& canvas, const std::string& label, const std::string& text) const;

  /// The key that has the focus.
  std::string key() const { return key_at(cell_); }

 private:
  std::string key_at(glm::ivec2 cell) const;

  glm::ivec2 cell_{0, 1};
  bool capitals_ = false;
};

}  // namespace hairpin::ui
