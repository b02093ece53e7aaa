#pragma once

#include "client/present/car/bodywork.hpp"
#include "client/present/car/driver_pose.hpp"
#include "client/present/car/shown_car.hpp"
#include "client/present/effects/debris.hpp"
#include "client/present/effects/visuals.hpp"

namespace hairpin::present {

/// Shows the cars of one race, with their dents, and with wheels that steer, spin and ride on their
/// springs. The track and the cars must outlive it.
class CarVisuals : public Visuals {
 public:
  CarVisuals(const track::Track& track, const race::Settings& settings, const ShownCars& cars);

  void show(const SceneFrame& frame) override;

 private:
  /// What all the cars of one kind share.
  struct Kind {
    const ShownCar* car;
    render::ModelPointer model;
    Bodywork bodywork;
    Debris fallen_parts;
    std::vector<render::Piece> pieces = {};  ///< Of the frame that is being made.
  };
  struct Car {
    std::size_t kind;
    Vec3 paint;
    float livery;
    std::array<float, car::wheel_count> wheel_angles = {};  ///< rad
    float opacity = 1;
    race::Dents dents = {};
    render::ModelPointer dented = {};  ///< The car's own "body", once it has a dent.
  };

  void follow_dents(Car& car, const netcode::RacerView& racer);
  void add_body(const SceneFrame& frame, const Car& car, const netcode::RacerView& racer);
  void add_wheels(const SceneFrame& frame, const Car& car, const netcode::RacerView& racer);
  void add_cockpit(const SceneFrame& frame, const Car& car, const netcode::RacerView& racer);
  static render::Instance body_of(const ShownCar& shown, const Car& car,
                                  const netcode::RacerView& racer);

  std::vector<Kind> kinds_;
  std::vector<Car> cars_;
  DriverPose driver_;
};

}  // namespace hairpin::present
