#include "client/present/camera/follow_cameras.hpp"

namespace hairpin::present {

float rumble_of(const netcode::RacerView& racer) {
  const bool rough = std::ranges::any_of(racer.readings.wheels, [](const sim::WheelReading& wheel) {
    return wheel.load > 0 && wheel.surface != track::Surface::asphalt &&
           wheel.surface != track::Surface::snow;
  });
  return rough ? std::min(racer.car.speed() / 300, 0.12F) : 0;
}

}  // namespace hairpin::present
