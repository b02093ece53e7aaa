#pragma once

#include "client/input/listener.hpp"
#include "client/shell/choice_stepper.hpp"
#include "client/shell/game.hpp"
#include "client/ui/menu.hpp"

namespace hairpin::shell {

/// What the screens keep from one frame to the next, and the game has no need of.
struct Browsing {
  std::string room_code = {};  ///< Of the room that the next two are for.
  ChoiceStepper room_track = {};
  ChoiceStepper room_event = {};
  std::map<std::string, std::string> board_cars = {};  ///< By mode: whose board was last shown.
  input::Action action = input::Action::steer_left;    ///< Whose bindings are open.
  std::size_t binding = 0;
  std::optional<input::Listener> listener = {};
  float waited = 0;  ///< s since a screen with no controls came up
  std::string notice = {};
};

/// Lays out the game's present screen, and does what the player picks on it.
class Screens {
 public:
  void push(input::MenuAction action) { menu_.push(std::move(action)); }

  /// Once a frame. Returns whether the screen is a new one.
  bool run(Game& game, const ui::Canvas& canvas, const input::FrameInput& frame_input);

  const ui::Menu& menu() const { return menu_; }

 private:
  ui::Menu menu_;
  Browsing browsing_;
  std::optional<Screen> screen_;
  std::map<Screen, int> focuses_;  ///< As each was left.
};

std::string_view name_of(Screen screen);

}  // namespace hairpin::shell
