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

  struct RowLook {
    std::string words;
    std::string note;  ///< Smaller, at the right.
    std::optional<Colour> paint = {};
  };

  /// A quieter button, for lists.
  bool row(const Canvas& canvas, const Box& box, const RowLook& look);

  /// True when the player presses Enter in it.
  bool text_line(const Canvas& canvas, const Box& box, const std::string& label, std::string& value,
                 int most_characters, bool secret = false);

  /// The same, but Enter moves on to the next control.
  void text_field(const Canvas& canvas, const Box& box, const std::string& label,
                  std::string& value, int most_characters, bool secret = false) {
    focus_ += text_line(canvas, box, label, value, most_characters, secret) ? 1 : 0;
  }

 private:
  /// Counts a control in, and says whether it has the focus.
  bool take_part(const Box& box);
  /// Uses up the press, if there is one.
  bool take_press(const Box& box);

  std::deque<input::MenuAction> queue_;
  std::optional<input::MenuAction> action_;
  int focus_ = 0;
  int count_ = 0;
  bool just_opened_ = false;
  bool focus_takes_sideways_ = false;
};

/// Like a chooser, for a player who may only look.
void draw_setting(const Canvas& canvas, const Box& box, const std::string& label,
                  const std::string& value);

}  // namespace hairpin::ui
