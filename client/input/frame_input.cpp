#include "client/input/frame_input.hpp"

namespace hairpin::input {

void FrameInput::read(Devices& devices, const Bindings& bindings, float frame_seconds,
                      const DeviceSet& set) {
  const ActionStates before = actions;
  seconds = frame_seconds;
  const float usual = frames_a_second > 0 ? 1 / frames_a_second : 1.0F / 60;
  frames_a_second = 1 / glm::mix(seconds, usual, std::exp(-3 * seconds));
  readings = devices.read(set);
  actions = read_actions(bindings, readings);
  device = devices.last_used(set);
  joysticks = devices.joystick_names();
  const ActionStates taps = read_actions(bindings, devices.fresh());
  for (const ActionTraits& each : all_actions) {
    pressed[each.action] =
        taps[each.action].button || (actions[each.action].held() && !before[each.action].held());
  }
}

}  // namespace hairpin::input
