#pragma once

#include "core/base/json.hpp"
#include "core/bodies/fighter/controls.hpp"
#include "core/physics/body.hpp"

namespace hairpin::fighter {

class Fighter;

struct Settings : physics::BodySettings {
  float pace = 0;  ///< m/s, stepping forward
};

/// Reads a fighter's file. Throws Error, naming the key, for a figure that is missing or out of
/// range.
Settings read_settings(const JsonView& json);

struct State : physics::BodyState {
  using Body = Fighter;

  Controls controls;

  static void fields(auto& self, auto& visit) {
    BodyState::fields(self, visit);
    visit(self.controls);
  }
};

/// A person on foot: an upright rigid body that walks. The rules move the sword, since a parry can
/// stop it.
class Fighter final : public physics::BodyOf<Fighter, Settings, State> {
 public:
  explicit Fighter(const Settings& settings) : BodyOf(settings) {}

  physics::Gauges gauges() const override;
  bool is_grounded() const override { return true; }
  const physics::ControlScheme& control_scheme() const override;
  bool is_rigid() const override { return true; }
  void advance(const track::Track& track, const physics::Conditions& conditions) override;
  void write_rounded(FigureWriter& figure) const override;
  void read_rounded(FigureReader& figure) override;
  void reenact(const physics::Gauges& gauges, const physics::Posture& posture,
               const track::Track& track) override;
};

}  // namespace hairpin::fighter
