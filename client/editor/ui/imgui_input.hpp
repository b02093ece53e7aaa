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

/// Passes SDL's events to ImGui. ImGui sees only the state at each frame, so this gives it one
/// press or release a frame, and none is lost however slow the frames are.
class ImGuiInput {
 public:
  /// ImGui must be running.
  ImGuiInput();

  void queue(const SDL_Event& event);
  bool has_waiting() const { return !waiting_.empty(); }

  /// Call this before each frame. Returns the key that went down, if one did.
  std::optional<Key> feed();

 private:
  std::deque<SDL_Event> waiting_;
};

/// The caret of the text field that is being edited, in pixels. Call this after laying out a
/// frame's widgets.
std::optional<ui::Box> edited_text_place();

}  // namespace hairpin::editor
