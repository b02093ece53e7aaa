#include "client/input/ramp.hpp"

#include "core/maths/geometry.hpp"

namespace hairpin::input {

float Ramp::step(const ActionState& more, const ActionState& less, float seconds) {
  const float wanted = (more.button ? 1.0F : 0.0F) - (less.button ? 1.0F : 0.0F);
  if (wanted != 0) {
    travel_seconds_ = (wanted > 0 ? more : less).ramp;
  }
  const float pace = wanted == 0 || wanted * value_ < 0 ? 2 : 1;
  value_ = approach(value_, wanted, pace * seconds / std::max(travel_seconds_, 1e-3F));
  return value_ + more.axis - less.axis;
}

}  // namespace hairpin::input
