#pragma once

#include "core/bodies/car/state.hpp"
#include "core/physics/body.hpp"

namespace hairpin::car {

/// A rigid body on four ray-cast wheels, full size or a model.
class Car final : public physics::BodyOf<Car, Settings, State, Readings> {
 public:
  explicit Car(const Settings& settings) : BodyOf(settings) {}

  physics::Gauges gauges() const override;
  bool is_grounded() const override;
  const physics::ControlScheme& control_scheme() const override;
  bool is_rigid() const override { return true; }
  void advance(const track::Track& track, const physics::Conditions& conditions) override;
  void put_at(const Pose& pose) override;
  bool is_possible() const override;
  void write_rounded(FigureWriter& figure) const override;
  void read_rounded(FigureReader& figure) override;
  void reenact(const physics::Gauges& gauges, const physics::Posture& posture,
               const track::Track& track) override;

 private:
  void guess_wheel_spin();
};

}  // namespace hairpin::car
