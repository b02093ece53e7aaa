#pragma once

#include <deque>
#include <optional>

#include <SDL_events.h>

#include "client/ui/canvas.hpp"

namespace hairpin::editor {

struct Key {
  SDL_Keycode code = SDLK_UNKNOWN;
  bool control = false;
  bool shift = false;
};

/// Passes SDL's events to ImGui. That sees only the state at each frame, so it is given one press
/// or release a frame, and loses none however slow the frames are.
class ImGuiInput {
 public:
  /// ImGui must be running.
  ImGuiInput();

  void queue(const SDL_Event& event);
  bool has_waiting() const { return !waiting_.empty(); }

  /// Before each frame. Returns the key that went down, if one did.
  std::optional<Key> feed();

 private:
  std::deque<SDL_Event> waiting_;
};

/// Once a frame's widgets are laid out: the caret of the text field that is being edited, in
/// pixels.
std::optional<ui::Box> edited_text_place();

}  // namespace hairpin::editor
