#pragma once

// What every screen is laid out with. Private to this folder.

#include "client/shell/screens.hpp"
#include "client/ui/panels.hpp"

namespace hairpin::shell {

using ui::Box;

inline constexpr float button_height = 50;
inline constexpr float field_height = 60;
inline constexpr float low_field_height = 50;
inline constexpr float option_height = 42;
inline constexpr float list_row_height = 38;
inline constexpr float control_gap = 8;
inline constexpr float tight_gap = 4;
inline constexpr float wide_panel = 460;

/// Hands out room for controls, from the top down.
struct Column {
  Box rest;

  Box operator()(float height, float gap = control_gap) {
    const Box box{rest.corner, {rest.size.x, height}};
    rest.corner.y += height + gap;
    rest.size.y -= height + gap;
    return box;
  }
};

/// One of `count` equal parts of `box`, from the left.
inline Box part_of(const Box& box, int index, int count, float gap = control_gap) {
  const float width = (box.size.x + gap) / static_cast<float>(count) - gap;
  return {box.corner + Vec2(static_cast<float>(index) * (width + gap), 0), {width, box.size.y}};
}

/// The choice that is `step` on from `present`, going round. The first if `present` is not among
/// them.
template <class Choices, class Value>
auto step_through(const Choices& choices, const Value& present, int step) {
  const auto count = std::ssize(choices);
  const auto index = std::ranges::find(choices, present) - choices.begin();
  return choices[index == count ? 0 : (index + step + count) % count];
}

struct Page {
  Game& game;
  ui::Menu& menu;
  const ui::Canvas& canvas;
  const input::FrameInput& frame_input;
  Browsing& browsing;
  double seconds;  ///< Only to animate by.

  /// Buttons side by side along the foot of `room`. Returns the index of one that was pressed, or
  /// -1.
  int button_row(const Box& room, const std::vector<std::string>& labels) const;

  /// The next button of a column.
  bool button(Column& take, const std::string& label) const {
    return menu.button(canvas, take(button_height), label);
  }
  /// The last, which is also what going back does.
  bool back_button(Column& take) const { return button(take, "Back") || menu.asked_to_go_back(); }

  /// A card to the right of a side panel. Returns the room below its heading.
  Box side_card(const std::string& heading, const std::string& note = {}, float height = 620) const;

  /// The screen's list, with rows of this height. See Menu::list.
  void list(const Box& box, float height, int count, const ui::Menu::ShowRow& show,
            int own_row = 0) const;

  /// What to press for an action, on the device that the player is using.
  std::string prompt(input::Action action) const {
    return input::prompt_for(game.preferences().bindings, action, frame_input.device);
  }
};

/// Values and their titles.
template <class Value>
using Choices = std::vector<std::pair<Value, std::string>>;

Choices<rules::Weather> weather_choices();
Choices<std::string> time_choices();
Choices<std::uint32_t> paint_choices();

/// A column of settings.
struct Options {
  const Page& page;
  Column take;
  float height = option_height;
  bool changeable = true;  ///< Or else they are only shown.
  bool changed = false;

  /// Returns -1, 0 or 1.
  int step(const std::string& label, const std::string& value);
  void toggle(const std::string& label, bool& on);
  void count(const std::string& label, int& number, int low, int high);
  /// In twenty steps. `form` words the value, times `scale`.
  void level(const std::string& label, float& value, Vec2 range = {0, 1},
             std::string_view form = "{:.0f}%", float scale = 100);

  /// A value that was set some other way may be none of the choices.
  template <class Value>
  void choose(const std::string& label, Value& value, const Choices<Value>& choices,
              const std::string& other_title = {}) {
    const auto found = std::ranges::find(choices, value, &std::pair<Value, std::string>::first);
    const auto present = found == choices.end() ? std::pair(value, other_title) : *found;
    if (const int asked = step(label, present.second)) {
      value = step_through(choices, present, asked).first;
    }
  }

  /// After a little room.
  bool back_button() {
    take(0, 10);
    return page.back_button(take);
  }
};

// In play_screens.cpp. Each of the first three is a row of `options`; a track with one event has no
// row for it.
void choose_track(Options& options);
void choose_event(Options& options);
void choose_car(Options& options);
void main_screen(const Page& page);
void play_screen(const Page& page);
void offline_screen(const Page& page);
void server_screen(const Page& page);

// In garage_screens.cpp.
void garage_screen(const Page& page);
void shop_screen(const Page& page);

// In group_screens.cpp.
void rooms_screen(const Page& page);
void group_screen(const Page& page);

// In record_screens.cpp.
void leaderboard_screen(const Page& page);
void profile_screen(const Page& page);
void replays_screen(const Page& page);

// In settings_screens.cpp.
void settings_screen(const Page& page);
void driving_screen(const Page& page);
void display_screen(const Page& page);
void graphics_screen(const Page& page);
void sound_screen(const Page& page);
void headset_screen(const Page& page);

// In control_screens.cpp.
void controls_screen(const Page& page);
void duel_controls_screen(const Page& page);
void binding_screen(const Page& page);
void listening_screen(const Page& page);

// In race_screens.cpp.
void race_screen(const Page& page);
void pause_screen(const Page& page);
void players_screen(const Page& page);
void results_screen(const Page& page);

// In theatre_screen.cpp.
void theatre_screen(const Page& page);

}  // namespace hairpin::shell
