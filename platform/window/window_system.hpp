#pragma once

// What opening a window needs from the window system. A port defines these in a file of its own.

#include <map>
#include <string>

struct SDL_Window;

namespace hairpin::platform {

/// Tells SDL which window system to use. Call this before SDL starts.
void choose_video_driver();

/// The parameters with which Ogre draws inside `window`.
std::map<std::string, std::string> render_window_parameters(SDL_Window* window);

}  // namespace hairpin::platform
