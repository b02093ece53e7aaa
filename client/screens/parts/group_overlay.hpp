#pragma once

#include "client/shell/context.hpp"
#include "client/ui/column.hpp"

namespace hairpin::screens {

/// The one thing that a player in a quick race may want next, such as to start it. It is on Enter,
/// and in the pause menu. There must be a race.
std::optional<ui::Button> race_shortcut(shell::Context& context);

/// What a group adds to the picture of a race: its latest chat, and the keys to answer it and to
/// use the shortcut.
class GroupOverlay {
 public:
  /// Does nothing outside a group. It may close the race. The chat lies where the race's controls
  /// are taught, so it is drawn only `with_chat`.
  void show(shell::Context& context, ui::Menu& menu, bool with_chat);

 private:
  bool chat_key_was_down_ = true;
};

}  // namespace hairpin::screens
