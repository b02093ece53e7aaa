#pragma once

// What every screen is laid out with. Private to this folder.

#include "client/app/game.hpp"
#include "client/ui/menu.hpp"
#include "client/ui/panels.hpp"

namespace hairpin::app {

using ui::Box;

inline constexpr float button_height = 54;
inline constexpr float field_height = 62;
inline constexpr float low_field_height = 50;
inline constexpr float control_gap = 10;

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
  double seconds;

  /// Buttons side by side along the foot of `room`. Returns the index of one that was pressed, or
  /// -1.
  int button_row(const Box& room, const std::vector<std::string>& labels) const {
    const Box foot{room.at(0, 1) - Vec2(0, button_height), {room.size.x, button_height}};
    const auto count = static_cast<int>(labels.size());
    int pressed = -1;
    for (int i = 0; i < count; ++i) {
      pressed = menu.button(canvas, part_of(foot, i, count), labels[i]) ? i : pressed;
    }
    return pressed;
  }

  /// A card to the right of a side panel. Returns the room below its heading.
  Box side_card(const std::string& heading, const std::string& note = {}) const {
    const float width = std::min(canvas.size().x - 520, 720.0F);
    return ui::draw_card_at(canvas, {{canvas.size().x - width - 40, 40}, {width, 600}}, heading,
                            note);
  }
};

// In group_screens.cpp.
void rooms_screen(const Page& page, Lounge& lounge);
void group_screen(const Page& page, Lounge& lounge);

// In graphics_screen.cpp.
void graphics_screen(const Page& page);

// In record_screens.cpp.
void account_screen(const Page& page, AccountDesk& desk);
void leaderboard_screen(const Page& page, BoardDesk& desk);

}  // namespace hairpin::app
