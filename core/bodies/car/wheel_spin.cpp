#include "core/bodies/car/wheel_spin.hpp"

#include <bit>

#include "core/bodies/car/tyre.hpp"

namespace hairpin::car {
namespace {

/// The wheels, with each tyre taken as a damper of the strength that it has at the present slip.
/// A new spin is then (momentum + torque) / resistance.
class WheelEquations {
 public:
  WheelEquations(const Settings& car, const TyreContacts& contacts, PerWheel spin, PerWheel inertia,
                 float seconds)
      : tyres_(car),
        contacts_(contacts),
        radius_(car.wheel_radius),
        // Any stiffer, and one step would reverse the body's sliding rather than stop it.
        stiffest_(all_wheels(car.mass / (5 * seconds))),
        peak_along_(tyres_.peak_slide_along(contacts.speed_along)),
        per_peak_along_(1 / peak_along_),
        per_peak_across_(1 / tyres_.peak_slide_across(contacts.speed_along)),
        cornering_(contacts.speed_across * per_peak_across_),
        inertia_rate_(inertia * (1 / seconds)),
        old_spin_(spin) {}

  void linearise_at(PerWheel spin) {
    grip_ = contacts_.peak_force * tyres_.grip_per_slip(slip(spin));
    stiffness_ = least(grip_ * per_peak_along_, stiffest_);
    resistance_ = inertia_rate_ + stiffness_ * square(radius_);
    yield_ = 1 / resistance_;
    momentum_ = inertia_rate_ * old_spin_ + stiffness_ * radius_ * contacts_.speed_along;
  }

  PerWheel spin_under(PerWheel torque) const { return (momentum_ + torque) * yield_; }
  PerWheel torque_for(PerWheel spin) const { return spin * resistance_ - momentum_; }

  /// What each wheel must take from the other on its axle for the two to spin alike.
  PerWheel torque_to_equalise(PerWheel torque) const {
    const PerWheel spin = spin_under(torque);
    return (across_axle(spin) - spin) / (yield_ + across_axle(yield_));
  }

  /// The spin, faster or slower than rolling by the sign of `share`, that uses that share of the
  /// grip which cornering leaves.
  PerWheel spin_at_limit(PerWheel share) const {
    const PerWheel spare = root_of(at_least(1 - square(cornering_), 0.09F));
    return (contacts_.speed_along + share * spare * peak_along_) * (1 / radius_);
  }

  TyreForces forces(PerWheel spin) const {
    const PerWheel along = stiffness_ * slide(spin);
    const PerWheel across = -least(grip_ * per_peak_across_, stiffest_) * contacts_.speed_across;
    const PerWheel scale =
        least(contacts_.peak_force / at_least(length_of(along, across), 1e-6F), all_wheels(1));
    return {along * scale, across * scale, contacts_.peak_force > 0 ? slip(spin) : PerWheel{}};
  }

 private:
  PerWheel slide(PerWheel spin) const { return spin * radius_ - contacts_.speed_along; }
  PerWheel slip(PerWheel spin) const {
    return length_of(slide(spin) * per_peak_along_, cornering_);
  }

  Tyres tyres_;
  const TyreContacts& contacts_;
  float radius_;
  PerWheel stiffest_;
  PerWheel peak_along_;
  PerWheel per_peak_along_;
  PerWheel per_peak_across_;
  PerWheel cornering_;  ///< The slip across the wheel.
  PerWheel inertia_rate_;
  PerWheel old_spin_;
  PerWheel grip_{};
  PerWheel stiffness_{};
  PerWheel resistance_{};
  PerWheel yield_{};
  PerWheel momentum_{};
};

/// Brakes can stop a wheel but not turn it backward; anti-lock keeps it turning.
PerWheel braked_spin(const WheelEquations& wheels, PerWheel torque, PerWheel brake,
                     PerWheel locking_brake, PerWheel anti_lock_spin) {
  const PerWheel way = sign_of(wheels.spin_under(torque));
  const PerWheel most = at_least(way * (torque - wheels.torque_for(anti_lock_spin)), 0);
  brake = way * anti_lock_spin > 0 ? least(most, brake) : brake;
  return way * at_least(way * wheels.spin_under(torque - way * (brake + locking_brake)), 0);
}

}  // namespace

TyreForces spin_wheels(const Settings& car, const Drive& drive, const TyreContacts& contacts,
                       State& state, float seconds) {
  const Controls controls = state.controls;
  const PerWheel share = of_axles(car, &AxleSettings::drive_share) / 2;
  const PerWheel even = drive.torque * share;
  const PerWheel lock = 2 * magnitude(even) * of_axles(car, &AxleSettings::differential_lock);
  const PerWheel brake =
      drive.brake * of_axles(car, &AxleSettings::brake_torque) + drive.engine_braking * share;
  const PerWheel locking_brake =
      by_axle(0, controls.held(Button::handbrake) ? car.handbrake_torque : 0) +
      contacts.rolling_torque;
  auto spin = std::bit_cast<PerWheel>(state.wheel_spin);
  WheelEquations wheels(car, contacts, spin, car.wheel_inertia + drive.inertia * share, seconds);

  // The drive does not take a wheel past the rev limit or, with traction control, past its grip.
  const float way = drive.torque < 0 ? -1.0F : 1.0F;
  PerWheel fastest = all_wheels(1.03F * drive.fastest_spin);
  if (controls.held(Button::traction_control)) {
    fastest = least(fastest, way * wheels.spin_at_limit(all_wheels(way * 0.85F)));
  }
  // The rear keeps more grip in hand, so that hard braking runs wide rather than spins.
  const PerWheel anti_lock_spin =
      controls.held(Button::anti_lock)
          ? wheels.spin_at_limit(-sign_of(contacts.speed_along) * by_axle(0.9F, 0.55F))
          : PerWheel{};

  // The second round has each tyre's strength at the slip that the first one found.
  for (int round = 0; round < 2; ++round) {
    wheels.linearise_at(spin);
    const PerWheel wanted = even + greatest(least(wheels.torque_to_equalise(even), lock), -lock);
    const PerWheel torque =
        way * least(way * wanted, at_least(way * wheels.torque_for(way * fastest), 0));
    spin = braked_spin(wheels, torque, brake, locking_brake, anti_lock_spin);
  }
  state.wheel_spin = std::bit_cast<decltype(state.wheel_spin)>(spin);
  return wheels.forces(spin);
}

}  // namespace hairpin::car
