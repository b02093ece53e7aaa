#pragma once

#include "client/netcode/race_view.hpp"
#include "client/render/scene.hpp"
#include "core/bodies/car/car.hpp"

namespace hairpin::present {

/// Throws Error if the racer is not in a car.
inline const car::Car& car_in(const netcode::RacerView& racer) {
  return racer.body->as<car::Car>();
}

/// How a car looks and sounds. Its file may give each of these, under "looks", "dials" and "sound".
struct ShownCar {
  car::Settings settings;
  std::string model;        ///< The name of a file in content/models.
  bool has_cockpit = true;  ///< The model has an inside.
  bool has_lamps = true;
  float steering_ratio = 5;    ///< Turns of the steering wheel for each turn of the front wheels.
  float top_speed = kmh(320);  ///< m/s, at the end of the speedometer in the cockpit
  float red_line = 0.88F;      ///< The share of the rev limit at which the dial turns red.
  bool shows_gear = true;      ///< Otherwise the dial shows only reverse.
  int cylinders = 6;           ///< 4, 6 or 8; or 0 for an electric motor.

  bool is_electric() const { return cylinders == 0; }
  /// In metres from the centre of mass.
  Vec3 driver_eye() const;
};

/// Reads content/models/NAME.glb once. Null if there is no such file, or it is not a car's model.
render::ModelPointer car_model(const std::string& name);

/// A car whose model this machine lacks gets a stand-in. Throws Error, naming the key, for a value
/// that is out of range.
ShownCar shown_car(const catalogue::Car& entry);

/// The cars of a race, in the order of its settings.
class ShownCars {
 public:
  explicit ShownCars(const race::Settings& settings);

  const std::vector<ShownCar>& kinds() const { return kinds_; }
  const ShownCar& of(std::size_t racer) const { return kinds_[kind_by_racer_.at(racer)]; }

 private:
  std::vector<ShownCar> kinds_;
  std::vector<std::size_t> kind_by_racer_;
};

}  // namespace hairpin::present
