#pragma once

// The controls that menus are made of. Each function draws one control in a box that the caller
// gives it, and answers the frame's action. Screens usually let a Column choose the boxes.

#include "client/ui/menu.hpp"

namespace hairpin::ui {

/// How a control's label decides its size.
struct Measure {
  float width = 0;                           ///< At this width the label neither shrinks nor wraps.
  std::function<float(float width)> height;  ///< The height that the control needs at a width.
};

Measure measure_button(const Canvas& canvas, const std::string& label);
/// Returns whether it was pressed.
bool button(Menu& menu, const Box& box, const std::string& label);

/// Where a setting's label goes, in relation to its value.
enum class LabelPlace { beside, above };

struct Setting {
  std::string label;
  std::string value;
  LabelPlace place = LabelPlace::beside;
};

/// For a chooser, a slider, a text field, or a setting that is only drawn.
Measure measure_setting(const Canvas& canvas, const Setting& setting);
/// Returns -1 or 1 when the player steps to another choice, and otherwise 0.
int chooser(Menu& menu, const Box& box, const Setting& setting);
/// A setting whose choices are on a screen of their own. Returns 0 when it is pressed, and -1 or 1
/// for the left or right arrow.
std::optional<int> picker(Menu& menu, const Box& box, const Setting& setting);
/// Looks like a chooser, for a player who may not change it.
void draw_setting(const Canvas& canvas, const Box& box, const Setting& setting);

Measure measure_toggle(const Canvas& canvas, const std::string& label);
/// Returns whether it was switched.
bool toggle(Menu& menu, const Box& box, const std::string& label, bool on);

/// `share` runs from 0 to 1, and moves by `step` or with the pointer. Returns the new share.
float slider(Menu& menu, const Box& box, const Setting& setting, float share, float step);
/// A slider with nothing but its line. `value` is only spoken. Returns whether it was pressed.
bool bare_slider(Menu& menu, const Box& box, const std::string& value, float& share, float step);

struct TextField {
  std::string label;
  int most_characters = 0;
  bool secret = false;
};

/// Returns whether the player pressed Enter in it.
bool text_field(Menu& menu, const Box& box, const TextField& field, std::string& value);

struct ListItem {
  std::string words;
  std::string note = {};  ///< In small type, at the right.
  std::optional<Colour> paint = {};
  bool is_selected = false;
};

/// As an item's paint, it shows nothing and keeps the words in line with those of painted items.
inline constexpr Colour clear = white.faded(0);

inline constexpr float list_item_height = 38;

/// A quieter button, for lists. Returns whether it was pressed.
bool list_item(Menu& menu, const Box& box, const ListItem& item);

/// Makes a button of something that is already drawn. Returns whether it was pressed.
bool outline(Menu& menu, const Box& box, const std::string& words);

}  // namespace hairpin::ui
