#include "client/shell/links.hpp"

#include <SDL.h>

#include "core/base/error.hpp"

namespace hairpin::shell {

void copy_to_clipboard(const std::string& text) {
  if (SDL_SetClipboardText(text.c_str()) != 0) {
    throw Error("Cannot use the clipboard: {}.", SDL_GetError());
  }
}

void open_in_browser(const std::string& url) {
  if (SDL_OpenURL(url.c_str()) != 0) {
    throw Error("Cannot open a browser: {}. Copy the link instead.", SDL_GetError());
  }
}

}  // namespace hairpin::shell
