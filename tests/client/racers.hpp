#pragma once

#include "client/netcode/race_view.hpp"
#include "core/bodies/car/car.hpp"

namespace hairpin::test {

/// A view of `count` default cars, all at the origin, ten seconds into a race.
inline netcode::RaceView view_of_cars(int count) {
  const netcode::RacerView racer{*catalogue::shipped_car(catalogue::default_car)->body};
  return {wire::Phase::running, 10, 0, std::vector(count, racer)};
}

inline car::Car& car_of(netcode::RacerView& racer) {
  return racer.body->as<car::Car>();
}

}  // namespace hairpin::test
