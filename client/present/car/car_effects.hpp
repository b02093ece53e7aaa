#pragma once

#include "client/present/car/shown_car.hpp"
#include "client/present/effects/visuals.hpp"

namespace hairpin::present {

/// How bright a car's brake lights are, from 0 to 1.
float braking_of(const car::State& car);

/// Shows what cars give off: smoke, dust, spray, sparks, fire, tyre marks and light. The cars must
/// outlive it.
class CarEffects : public Visuals {
 public:
  explicit CarEffects(const ShownCars& cars) : cars_(cars) {}

  void leave_trails(const SceneFrame& step, float behind) override;
  void show(const SceneFrame& frame) override;

 private:
  const ShownCars& cars_;
};

}  // namespace hairpin::present
