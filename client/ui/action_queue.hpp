#pragma once

#include <deque>
#include <optional>

#include "client/input/menu_input.hpp"

namespace hairpin::ui {

/// What the player has done in the menus and no screen has answered yet. A menu takes one action a
/// frame, so none is lost or sent to the wrong screen when frames are slow.
class ActionQueue {
 public:
  /// Joins a run of pointer moves, or of typed text, into one action.
  void push(input::MenuAction action);
  bool empty() const { return actions_.empty(); }

  /// The oldest action, if there is one.
  std::optional<input::MenuAction> take();

  /// Keeps only a press of Esc or, failing that, the newest action. A screen with no controls, such
  /// as a race, calls this so that the keys that drive do not queue up.
  void drop_backlog();

 private:
  std::deque<input::MenuAction> actions_;
};

}  // namespace hairpin::ui
