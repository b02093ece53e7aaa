#pragma once

#include <functional>
#include <map>
#include <optional>

#include "client/ui/action_queue.hpp"
#include "client/ui/focus.hpp"
#include "client/ui/screen_keyboard.hpp"

namespace hairpin::ui {

/// How far one part of a screen is scrolled.
struct ScrollPosition {
  float offset = 0;  ///< In rows for a list, and in points for a column.
  bool at_end = true;
  int followed_focus = -1;  ///< The control that was last scrolled into view.
};

/// What one screen's controls share from frame to frame: the focus, the scrolling, and the action
/// that the present frame answers. The controls themselves are laid out afresh each frame, usually
/// by a Column, and are worked alike by mouse, keyboard and gamepad.
class Menu {
 public:
  using Kind = input::MenuAction::Kind;

  /// Starts a frame, and takes its action. `canvas` must live until `end`.
  void begin(const Canvas& canvas, ActionQueue& actions);
  /// Call once the frame's controls are laid out.
  void end() const;

  /// `control` counts from 0, in the order of laying out. The next action waits for one frame,
  /// until the controls' places are known.
  void focus_on(int control);

  /// Whether this frame's action is of this kind.
  bool asked(Kind kind) const { return action_ && action_->kind == kind; }
  /// Also plays the sound of going back.
  bool asked_to_go_back();
  /// Whether Esc was pressed. Unlike a gamepad's back button, Esc never also drives.
  bool asked_to_escape() const { return asked(Kind::back) && !action_->keyless; }
  /// How far this frame's action turns the mouse wheel. Down is positive.
  int notches() const { return asked(Kind::scroll) ? action_->notches : 0; }

  // What the frame came to.
  /// Describes the focused control, for a screen reader.
  std::string focus_words() const { return keyboard_ ? "Key: " + keyboard_->key() : words_; }
  /// The text field that has the focus, if one has.
  const std::optional<Box>& edited_field() const { return edited_field_; }
  /// The name of the sound for what the player did, or empty for none.
  const std::string& sound() const { return sound_; }

  // What controls are made with.
  const Canvas& canvas() const { return *canvas_; }
  Focus& focus() { return focus_; }
  const Focus& focus() const { return focus_; }
  const std::optional<input::MenuAction>& action() const { return action_; }
  void play(const char* sound) { sound_ = sound; }
  /// Registers a control that `words` describe, and returns whether it has the focus.
  bool add_control(const Box& box, const std::string& words);
  /// Whether this frame's action is a click on the visible part of `box`.
  bool is_clicked(const Box& box) const { return asked(Kind::click) && is_under_pointer(box); }
  /// Whether the focused control, at `box`, was pressed. This uses the action up.
  bool take_press(const Box& box);
  /// Marks the focused control as a text field. A gamepad's press opens the on-screen keyboard.
  void edit(const Box& box, const std::string& label, const std::string& shown_text);
  /// Controls that `lay_out` adds are neither drawn nor clicked outside `view`.
  void clipped(const Box& view, const std::function<void()>& lay_out);

  /// The position kept under this name, which is `start` at first.
  ScrollPosition& scroll_position(const std::string& name, const ScrollPosition& start = {});
  /// Registers a part that can scroll, and returns how far the wheel turned it. The wheel turns the
  /// part under the pointer, or else the last one on the screen.
  int add_scrollable(const Box& box);

 private:
  void take_action(ActionQueue& actions);
  bool is_under_pointer(const Box& box) const;

  const Canvas* canvas_ = nullptr;
  std::optional<input::MenuAction> action_;
  Focus focus_;
  bool awaits_layout_ = true;
  std::optional<Box> view_;
  std::map<std::string, ScrollPosition> scroll_positions_;
  std::vector<Box> scrollables_;
  std::size_t wheeled_ = 0;  ///< An index into `scrollables_`.
  std::string words_;
  std::string sound_;
  std::optional<Box> edited_field_;
  std::string edited_label_;
  std::string edited_text_;
  std::optional<ScreenKeyboard> keyboard_;
};

}  // namespace hairpin::ui
