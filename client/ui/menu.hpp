#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "client/ui/screen_keyboard.hpp"

namespace hairpin::ui {

/// A screen's controls, laid out afresh each frame, worked alike by mouse, keyboard and gamepad.
/// Actions are queued and taken one a frame, so none is lost or misdirected when frames are slow.
class Menu {
 public:
  using Kind = input::MenuAction::Kind;

  void push(input::MenuAction action);
  bool has_actions_waiting() const { return !queue_.empty(); }

  /// For a new screen: `focus` counts controls in the order that they are laid out.
  void open(int focus);
  /// Each list then starts as it does when it is first shown.
  void forget_scrolling() { scrolls_.clear(); }

  /// Call at the start of each frame, and once its controls are laid out.
  void begin(const Canvas& canvas);
  void end(const Canvas& canvas) const;

  int focus() const { return focus_; }
  /// What has the focus, in words.
  std::string focus_words() const { return keyboard_ ? "Key: " + keyboard_->key() : words_; }
  /// The text field that has the focus, if one has.
  const std::optional<Box>& edited_field() const { return edited_field_; }
  /// The name of the sound for what was done in this frame; empty for none.
  const std::string& sound() const { return sound_; }

  /// Whether this frame's action is of this kind.
  bool asked(Kind kind) const { return action_ && action_->kind == kind; }
  /// How far this frame's action turns the mouse wheel. Down is positive.
  int notches() const { return asked(Kind::scroll) ? action_->notches : 0; }
  bool asked_to_go_back();
  /// By Esc, which unlike a gamepad's button never also drives.
  bool asked_to_escape() const { return asked(Kind::back) && !action_->keyless; }

  /// True when it is pressed.
  bool button(const Canvas& canvas, const Box& box, const std::string& label);

  /// Returns -1 or 1 when the player steps to another choice, else 0.
  int chooser(const Canvas& canvas, const Box& box, const std::string& label,
              const std::string& value);
  void toggle(const Canvas& canvas, const Box& box, const std::string& label, bool& on);

  /// `share` is from 0 to 1, and moves by `step` or with the pointer. The caller words its value.
  /// With no label it is a bare line, and then returns true when it is pressed.
  bool slider(const Canvas& canvas, const Box& box, const std::string& label,
              const std::string& value, float& share, float step);

  struct RowLook {
    std::string words;
    std::string note;  ///< Smaller, at the right.
    std::optional<Colour> paint = {};
  };

  /// A quieter button, for lists.
  bool row(const Canvas& canvas, const Box& box, const RowLook& look);

  /// Makes a button of something that is drawn already.
  bool outline(const Canvas& canvas, const Box& box, const std::string& words);

  /// True when the player presses Enter in it.
  bool text_line(const Canvas& canvas, const Box& box, const std::string& label, std::string& value,
                 int most_characters, bool secret = false);

  /// The same, but Enter moves on to the next control.
  void text_field(const Canvas& canvas, const Box& box, const std::string& label,
                  std::string& value, int most_characters, bool secret = false) {
    focus_ += text_line(canvas, box, label, value, most_characters, secret) ? 1 : 0;
  }

  /// Rows of one height, which scroll if they do not all fit.
  struct List {
    std::string name;  ///< Tells it from the lists of other screens, and from others on its own.
    Box box;
    float row_height = 0;
    float gap = 0;
    int count = 0;
    int own_row = 0;  ///< In view at first.
  };
  using ShowRow = std::function<void(const Box& box, int index)>;

  /// `show` lays out one control, and is called for each row that is in view. The focus goes
  /// through all the rows, and the view follows it.
  void list(const Canvas& canvas, const List& list, const ShowRow& show);

  /// One control, for rows that are only read: up and down scroll it. It stays at its end as rows
  /// are added, unless the player has scrolled back.
  void log(const Canvas& canvas, const List& list, const ShowRow& show);

 private:
  /// Where a list was laid out.
  struct ListPlace {
    std::string name;
    Box box;
    int first_control = 0;
    int controls = 0;

    bool has(int control) const {
      return control >= first_control && control < first_control + controls;
    }
  };

  struct Scroll {
    int first = 0;  ///< The top row in view.
    bool at_end = true;
  };

  /// The top row in view, after what the wheel or the scroll bar did in this frame.
  int scrolled(const List& list, int first, int shown) const;
  /// The list under the pointer, or else the last one.
  std::string list_under_wheel() const;
  int focus_up_or_down(int way) const;
  void take_action(const Canvas& canvas);
  void move_focus();
  /// Counts a control in, and says whether it has the focus.
  bool take_part(const Box& box, const std::string& words);
  /// Uses up the press, if there is one.
  bool take_press(const Box& box);

  std::deque<input::MenuAction> queue_;
  std::optional<input::MenuAction> action_;
  std::vector<Box> boxes_;  ///< Of the controls. A row that is out of view has no size.
  std::vector<ListPlace> lists_;
  std::map<std::string, Scroll> scrolls_;  ///< By the list's name.
  std::string wheeled_list_;
  std::optional<Box> edited_field_;
  int focus_ = 0;
  bool just_opened_ = false;
  bool focus_takes_sideways_ = false;
  bool focus_takes_up_ = false;
  bool focus_takes_down_ = false;
  std::string words_;
  std::string sound_;
  std::optional<ScreenKeyboard> keyboard_;
  std::pair<std::string, std::string> typing_;  ///< The label and the text that it shows.
};

/// Like a chooser, for a player who may only look.
void draw_setting(const Canvas& canvas, const Box& box, const std::string& label,
                  const std::string& value);

}  // namespace hairpin::ui
