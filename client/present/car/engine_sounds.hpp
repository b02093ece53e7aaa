#pragma once

#include "client/present/car/shown_car.hpp"
#include "client/present/sound/sounds.hpp"

namespace hairpin::present {

/// The sound of each car's engine or motor. The cars must outlive it.
class EngineSounds : public Sounds {
 public:
  explicit EngineSounds(const ShownCars& cars) : cars_(cars) {}

  void update(const SoundFrame& frame) override;

 private:
  const ShownCars& cars_;
};

}  // namespace hairpin::present
