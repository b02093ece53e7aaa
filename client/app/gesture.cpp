#include "client/app/gesture.hpp"

namespace hairpin::app {

void Gesture::read(input::Devices& devices, const input::Bindings& bindings, float frame_seconds) {
  const input::Hands before = hands;
  seconds = frame_seconds;
  const float usual = frames_a_second > 0 ? 1 / frames_a_second : 1.0F / 60;
  frames_a_second = 1 / glm::mix(seconds, usual, std::exp(-3 * seconds));
  readings = devices.read();
  hands = input::hands_of(bindings, readings);
  device = devices.last_used();
  joysticks = devices.joystick_names();
  const input::Hands taps = input::hands_of(bindings, devices.fresh());
  for (const input::ActionTraits& each : input::actions) {
    pressed[each.action] =
        taps[each.action].button || (hands[each.action].held() && !before[each.action].held());
  }
}

}  // namespace hairpin::app
