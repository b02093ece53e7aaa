#include "client/input/control_capture.hpp"

#include <algorithm>
#include <cmath>

namespace hairpin::input {
namespace {

constexpr float least_way_out = 0.2F;  // The start of a quick press may fall between two frames.
constexpr float least_way_back = 0.4F;
constexpr float seconds_to_settle = 0.3F;

Binding axis_binding(const Control& control, float rest, float full) {
  const bool is_pedal = std::abs(rest) >= 0.5F;
  if (control.device == mouse || (control.device == gamepad && !is_pedal)) {
    const bool is_stick = control.device == gamepad && control.name != "tilt";
    return {control, 0, std::copysign(std::max(std::abs(full), least_way_back), full - rest),
            is_stick ? 0.12F : 0.02F};
  }
  return {control, rest, full, is_pedal ? 0.02F : 0};
}

}  // namespace

void ControlCapture::Sweep::add(float reading, float seconds) {
  still = std::abs(reading - last) < 0.03F ? still + seconds : 0;
  fell_first = fell_first || (highest < first + least_way_out && reading < first - least_way_out);
  last = reading;
  lowest = std::min(lowest, reading);
  highest = std::max(highest, reading);
}

std::optional<float> ControlCapture::Sweep::turning_point() const {
  const float far = fell_first ? lowest : highest;
  const float out = std::abs(far - first);
  const bool is_back = std::abs(far - last) >= std::max(least_way_back, 0.8F * out);
  return out >= least_way_out && is_back && still >= seconds_to_settle ? std::optional(far)
                                                                       : std::nullopt;
}

std::optional<Binding> ControlCapture::watch(const Readings& readings, float seconds) {
  std::set<Control> held;
  for (const auto& [control, reading] : readings) {
    if (control.is_axis()) {
      sweeps_.try_emplace(control, Sweep{reading}).first->second.add(reading, seconds);
    } else if (reading > 0.5F) {
      held.insert(control);
      if (held_before_ && !held_before_->contains(control)) {
        return Binding{.control = control, .ramp = usual_ramp(action_)};
      }
    }
  }
  held_before_ = held;
  // A stick that is pushed moves the whole pad a little, so the longest sweep is the one meant.
  const auto longest = std::ranges::max_element(
      sweeps_, {}, [](const auto& each) { return each.second.highest - each.second.lowest; });
  const auto full = longest == sweeps_.end() ? std::nullopt : longest->second.turning_point();
  return full ? std::optional(axis_binding(longest->first, longest->second.last, *full))
              : std::nullopt;
}

}  // namespace hairpin::input
