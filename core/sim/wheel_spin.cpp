#include "core/sim/wheel_spin.hpp"

namespace hairpin::sim {
namespace {

/// One wheel, with its tyre taken as a damper of the strength that it has at the present slip.
/// The new spin is then (momentum + torque) / resistance.
class WheelEquation {
 public:
  WheelEquation(const CarSettings& car, const TyreSettings& tyre, const TyreContact& contact,
                float spin, float inertia, float seconds)
      : tyre_(tyre),
        contact_(contact),
        radius_(car.wheel_radius),
        peak_slide_(peak_slide(tyre, contact.road_velocity.x)),
        // Any stiffer, and one step would reverse the body's sliding rather than stop it.
        stiffest_(car.mass / (5 * seconds)),
        inertia_rate_(inertia / seconds),
        old_spin_(spin) {}

  Vec2 slide(float spin) const {
    return {spin * radius_ - contact_.road_velocity.x, -contact_.road_velocity.y};
  }

  void linearise_at(float spin) {
    const float grip = contact_.peak_force * grip_per_slip(tyre_, slide(spin) / peak_slide_);
    stiffness_ = glm::min(grip / peak_slide_, stiffest_);
    resistance_ = inertia_rate_ + stiffness_.x * square(radius_);
    momentum_ = inertia_rate_ * old_spin_ + stiffness_.x * radius_ * contact_.road_velocity.x;
  }

  float resistance() const { return resistance_; }
  float spin_under(float torque) const { return (momentum_ + torque) / resistance_; }
  float torque_for(float spin) const { return spin * resistance_ - momentum_; }

  /// The spin, faster or slower than rolling by `way`, that uses the grip which cornering leaves.
  /// `reserve` is the share of it to keep back.
  float spin_at_limit(float way, float reserve) const {
    const float cornering = contact_.road_velocity.y / peak_slide_.y;
    const float spare = std::sqrt(std::max(1 - square(cornering), 0.09F)) * (1 - reserve);
    return (contact_.road_velocity.x + way * spare * peak_slide_.x) / radius_;
  }

  TyreResult result(float spin) const {
    const Vec2 force = stiffness_ * slide(spin);
    const float size = glm::length(force);
    return {size > contact_.peak_force ? force * (contact_.peak_force / size) : force,
            contact_.peak_force > 0 ? glm::length(slide(spin) / peak_slide_) : 0};
  }

 private:
  const TyreSettings& tyre_;
  const TyreContact& contact_;
  float radius_;
  Vec2 peak_slide_;
  float stiffest_;
  float inertia_rate_;
  float old_spin_;
  Vec2 stiffness_{0};
  float resistance_ = 0;
  float momentum_ = 0;
};

/// `wanted`, cut back so that it does not drive the wheel past the rev limit or, with traction
/// control, past its grip.
float limit_drive(const WheelEquation& wheel, float wanted, const Drive& drive, Controls controls) {
  const float way = drive.torque < 0 ? -1.0F : 1.0F;
  float most = way * wheel.torque_for(way * 1.03F * drive.fastest_spin);
  if (controls.held(Button::traction_control)) {
    most = std::min(most, way * wheel.torque_for(wheel.spin_at_limit(way, 0.15F)));
  }
  return way * std::min(way * wanted, std::max(most, 0.0F));
}

/// Brakes can stop a wheel but not turn it backward; anti-lock keeps it turning.
float braked_spin(const WheelEquation& wheel, float torque, float brake, float locking_brake,
                  float anti_lock_spin) {
  const float way = wheel.spin_under(torque) < 0 ? -1.0F : 1.0F;
  if (way * anti_lock_spin > 0) {
    brake = std::clamp(way * (torque - wheel.torque_for(anti_lock_spin)), 0.0F, brake);
  }
  return way * std::max(way * wheel.spin_under(torque - way * (brake + locking_brake)), 0.0F);
}

}  // namespace

std::array<TyreResult, 2> spin_axle(const CarSettings& car, int axle, const Drive& drive,
                                    const std::array<TyreContact, 2>& contacts, CarState& state,
                                    float seconds) {
  const AxleSettings& settings = car.axles[axle];
  const Controls controls = state.controls;
  const bool rear = axle == 1;
  const float share = settings.drive_share / 2;
  const float inertia = car.wheel_inertia + drive.inertia * share;
  const float brake = drive.brake * settings.brake_torque + drive.engine_braking * share;
  const float handbrake = rear && controls.held(Button::handbrake) ? car.handbrake_torque : 0;
  float* spin = &state.wheel_spin[rear ? 2 : 0];
  std::array<WheelEquation, 2> wheels{
      WheelEquation(car, settings.tyre, contacts[0], spin[0], inertia, seconds),
      WheelEquation(car, settings.tyre, contacts[1], spin[1], inertia, seconds)};

  // The second round has the tyre's strength at the slip that the first one found.
  for (int round = 0; round < 2; ++round) {
    wheels[0].linearise_at(spin[0]);
    wheels[1].linearise_at(spin[1]);
    const float even = drive.torque * share;
    const float to_equalise = (wheels[0].spin_under(even) - wheels[1].spin_under(even)) /
                              (1 / wheels[0].resistance() + 1 / wheels[1].resistance());
    const float lock = 2 * std::abs(even) * settings.differential_lock;
    const float moved = std::clamp(to_equalise, -lock, lock);
    for (int side = 0; side < 2; ++side) {
      const WheelEquation& wheel = wheels[side];
      const float torque =
          limit_drive(wheel, side == 0 ? even - moved : even + moved, drive, controls);
      // The rear keeps more grip in hand, so that hard braking runs wide rather than spins.
      const float slower = contacts[side].road_velocity.x < 0 ? 1.0F : -1.0F;
      const float anti_lock_spin =
          controls.held(Button::anti_lock) ? wheel.spin_at_limit(slower, rear ? 0.45F : 0.1F) : 0;
      spin[side] = braked_spin(wheel, torque, brake, handbrake + contacts[side].rolling_torque,
                               anti_lock_spin);
    }
  }
  return {wheels[0].result(spin[0]), wheels[1].result(spin[1])};
}

}  // namespace hairpin::sim
