// Preloaded into the real client, this plugs in one of SDL's virtual gamepads. It is worked through
// the pipe $HAIRPIN_TEST_GAMEPAD, by lines such as "a 1" or "righttrigger 32767", one to a frame.

#include <cstdlib>
#include <sstream>
#include <string>

#include <SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

namespace {

SDL_Joystick* plug_in() {
  SDL_Joystick* pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
  return pad;
}

void obey_one_line() {
  static SDL_Joystick* const pad = plug_in();
  static const int orders = open(std::getenv("HAIRPIN_TEST_GAMEPAD"), O_RDONLY | O_NONBLOCK);
  std::stringstream line;
  for (char letter = 0; read(orders, &letter, 1) == 1 && letter != '\n';) {
    line << letter;
  }
  std::string name;
  Sint16 value = 0;
  if (line >> name >> value) {
    const int axis = SDL_GameControllerGetAxisFromString(name.c_str());
    axis >= 0 ? SDL_JoystickSetVirtualAxis(pad, axis, value)
              : SDL_JoystickSetVirtualButton(
                    pad, SDL_GameControllerGetButtonFromString(name.c_str()), value != 0 ? 1 : 0);
  }
}

}  // namespace

extern "C" int SDL_PollEvent(SDL_Event* event) {  // NOLINT(readability-identifier-naming)
  static const auto real =
      reinterpret_cast<decltype(&SDL_PollEvent)>(dlsym(RTLD_NEXT, "SDL_PollEvent"));
  const int pending = real(event);
  if (pending == 0) {
    obey_one_line();
  }
  return pending;
}
