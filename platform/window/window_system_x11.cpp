#include <SDL.h>
#include <SDL_syswm.h>

#include "core/base/error.hpp"
#include "platform/window/window_system.hpp"

namespace hairpin::platform {

void choose_video_driver() {
  // Ogre 1.12 draws through GLX, so a Wayland desktop serves it through XWayland.
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
}

std::map<std::string, std::string> render_window_parameters(SDL_Window* window) {
  SDL_SysWMinfo info{};
  SDL_GetVersion(&info.version);
  if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE) {
    throw Error("The window has no X11 handle: {}", SDL_GetError());
  }
  // Ogre makes a child window. With "externalWindowHandle", a resize is fatal.
  return {{"parentWindowHandle", std::to_string(info.info.x11.window)}};
}

}  // namespace hairpin::platform
