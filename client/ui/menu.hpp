#pragma once

#include <deque>
#include <optional>

#include "client/input/menu_input.hpp"
#include "client/ui/canvas.hpp"

namespace hairpin::ui {

/// A screen's controls, laid out afresh each frame, worked alike by mouse, keyboard and gamepad.
/// Actions are queued and taken one a frame, so none is lost or misdirected when frames are slow.
class Menu {
 public:
  void push(input::MenuAction action);

  /// For a new screen: `focus` counts controls in the order that they are laid out.
  void open(int focus);

  /// Call at the start of each frame.
  void begin(const Canvas& canvas);

  /// Whether this frame's action is of this kind.
  bool asked(input::MenuAction::Kind kind) const { return action_ && action_->kind == kind; }
  bool asked_to_go_back() const;

  /// True when it is pressed.
  bool button(const Canvas& canvas, const Box& box, const std::string& label);

  /// Returns -1 or 1 when the player steps to another choice, else 0.
  int chooser(const Canvas& canvas, const Box& box, const std::string& label,
              const std::string& value);

  void text_field(const Canvas& canvas, const Box& box, const std::string& label,
                  std::string& value, int most_characters);

 private:
  /// Counts a control in, and says whether it has the focus.
  bool take_part(const Box& box);
  bool pressed(const Box& box) const;

  std::deque<input::MenuAction> queue_;
  std::optional<input::MenuAction> action_;
  int focus_ = 0;
  int count_ = 0;
  bool just_opened_ = false;
  bool focus_takes_sideways_ = false;
};

}  // namespace hairpin::ui
