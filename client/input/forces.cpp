#include "client/input/forces.hpp"

#include <algorithm>
#include <cmath>

namespace hairpin::input {

Forces Forces::clamped(float strength) const {
  const auto within = [&](float value, float low) {
    return std::isnan(value) ? 0 : std::clamp(value, low, 1.0F) * std::clamp(strength, 0.0F, 1.0F);
  };
  return {within(wheel, -1), within(thump, 0), within(buzz, 0)};
}

}  // namespace hairpin::input
