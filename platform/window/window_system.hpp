#pragma once

// All that differs by window system. A port is one more file that defines these two.

#include <map>
#include <string>

struct SDL_Window;

namespace hairpin::platform {

/// Call before SDL starts.
void choose_video_driver();

/// The parameters with which Ogre draws inside `window`.
std::map<std::string, std::string> render_window_parameters(SDL_Window* window);

}  // namespace hairpin::platform
