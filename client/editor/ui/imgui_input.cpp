#include "client/editor/ui/imgui_input.hpp"

#include <memory>
#include <string>

#include <SDL.h>
#include <imgui.h>
#include <imgui_internal.h>

namespace hairpin::editor {
namespace {

std::optional<Key> feed_key(const SDL_KeyboardEvent& event) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeysDown[event.keysym.scancode] = event.state == SDL_PRESSED;
  io.KeyCtrl = (event.keysym.mod & KMOD_CTRL) != 0;
  io.KeyShift = (event.keysym.mod & KMOD_SHIFT) != 0;
  // Digits are read by their place on the keyboard, since some layouts need Shift for them.
  const int digit = event.keysym.scancode - SDL_SCANCODE_1;
  const SDL_Keycode code = digit >= 0 && digit < 9 ? SDLK_1 + digit : event.keysym.sym;
  return event.state == SDL_PRESSED ? std::optional(Key{code, io.KeyCtrl, io.KeyShift})
                                    : std::nullopt;
}

void feed_button(const SDL_MouseButtonEvent& event) {
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = {static_cast<float>(event.x), static_cast<float>(event.y)};
  for (const auto& [theirs, ours] : {std::pair(SDL_BUTTON_LEFT, ImGuiMouseButton_Left),
                                     std::pair(SDL_BUTTON_RIGHT, ImGuiMouseButton_Right),
                                     std::pair(SDL_BUTTON_MIDDLE, ImGuiMouseButton_Middle)}) {
    if (event.button == theirs) {
      io.MouseDown[ours] = event.state == SDL_PRESSED;
    }
  }
}

}  // namespace

ImGuiInput::ImGuiInput() {
  ImGuiIO& io = ImGui::GetIO();
  for (const auto& [key, code] : std::initializer_list<std::pair<ImGuiKey, SDL_Keycode>>{
           {ImGuiKey_Tab, SDLK_TAB},
           {ImGuiKey_LeftArrow, SDLK_LEFT},
           {ImGuiKey_RightArrow, SDLK_RIGHT},
           {ImGuiKey_UpArrow, SDLK_UP},
           {ImGuiKey_DownArrow, SDLK_DOWN},
           {ImGuiKey_Home, SDLK_HOME},
           {ImGuiKey_End, SDLK_END},
           {ImGuiKey_Delete, SDLK_DELETE},
           {ImGuiKey_Backspace, SDLK_BACKSPACE},
           {ImGuiKey_Space, SDLK_SPACE},
           {ImGuiKey_Enter, SDLK_RETURN},
           {ImGuiKey_KeyPadEnter, SDLK_KP_ENTER},
           {ImGuiKey_Escape, SDLK_ESCAPE},
           {ImGuiKey_A, SDLK_a},
           {ImGuiKey_C, SDLK_c},
           {ImGuiKey_V, SDLK_v},
           {ImGuiKey_X, SDLK_x},
           {ImGuiKey_Y, SDLK_y},
           {ImGuiKey_Z, SDLK_z}}) {
    io.KeyMap[key] = SDL_GetScancodeFromKey(code);
  }
  io.SetClipboardTextFn = [](void* /*user*/, const char* text) { SDL_SetClipboardText(text); };
  io.GetClipboardTextFn = [](void* /*user*/) {
    static std::string pasted;
    pasted = std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get();
    return pasted.c_str();
  };
}

void ImGuiInput::queue(const SDL_Event& event) {
  if (event.type >= SDL_KEYDOWN && event.type <= SDL_MOUSEWHEEL) {
    waiting_.push_back(event);
  }
}

std::optional<Key> ImGuiInput::feed() {
  ImGuiIO& io = ImGui::GetIO();
  for (bool has_moved = false; !waiting_.empty(); waiting_.pop_front()) {
    const SDL_Event event = waiting_.front();
    if (event.type == SDL_MOUSEMOTION) {
      io.MousePos = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
      has_moved = true;
    } else if (event.type == SDL_MOUSEWHEEL) {
      io.MouseWheel += static_cast<float>(event.wheel.y);
    } else if (has_moved) {
      break;  // Give ImGui a frame to find what is under the pointer.
    } else if (event.type == SDL_TEXTINPUT) {
      io.AddInputCharactersUTF8(event.text.text);
    } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
      waiting_.pop_front();
      return feed_key(event.key);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
      waiting_.pop_front();
      feed_button(event.button);
      break;
    }
  }
  return std::nullopt;
}

std::optional<ui::Box> edited_text_place() {
  // ImGuiIO says the same only a frame later, by when the first letter may have been typed.
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  if (context.WantTextInputNextFrame != 1) {
    return std::nullopt;
  }
  return ui::Box{{context.PlatformImePos.x, context.PlatformImePos.y}, {1, context.FontSize}};
}

}  // namespace hairpin::editor
