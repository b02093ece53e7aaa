#pragma once

#include "core/bodies/snowboard/ride.hpp"
#include "core/physics/body.hpp"

namespace hairpin::snowboard {

/// A snowboard and its rider. It moves itself, so riders pass through each other.
class Snowboard final : public physics::BodyOf<Snowboard, Settings, State, Readings> {
 public:
  explicit Snowboard(const Settings& settings) : BodyOf(settings) {}

  physics::Gauges gauges() const override;
  physics::Posture posture() const override;
  bool is_grounded() const override { return readings().load > 0; }
  const physics::ControlScheme& control_scheme() const override;
  bool is_rigid() const override { return false; }
  void advance(const track::Track& track, const physics::Conditions& conditions) override;
  bool is_possible() const override;
  void write_rounded(FigureWriter& figure) const override;
  void read_rounded(FigureReader& figure) override;
  void reenact(const physics::Gauges& gauges, const physics::Posture& posture,
               const track::Track& track) override;
};

}  // namespace hairpin::snowboard
