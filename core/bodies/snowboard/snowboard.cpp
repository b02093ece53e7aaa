#include "core/bodies/snowboard/snowboard.hpp"

#include <algorithm>

namespace hairpin::snowboard {
namespace {

void rounded_figures(auto& state, auto& figure) {
  figure(state.edge, 256);
  figure(state.air_ticks);
  state.controls.lean.round(figure, 256);
  state.controls.tuck.round(figure, 15);
  state.controls.brake.round(figure, 15);
  figure(state.controls.buttons.bits);
  figure(state.crouch_ticks);
  figure(state.fallen_ticks);
}

physics::ControlScheme make_scheme() {
  Controls seized;
  seized.buttons.set(Button::crouch, true);
  seized.brake.set(0.6F);
  physics::ControlScheme scheme = physics::scheme_for<Controls>();
  scheme.seized = seized;
  scheme.without_aids = [](physics::PackedControls packed) -> physics::PackedControls {
    auto controls = physics::unpack<Controls>(packed);
    controls.buttons.set(Button::edge_assist, false);
    return controls;
  };
  return scheme;
}

}  // namespace

physics::Gauges Snowboard::gauges() const {
  return {state().edge, state().controls.tuck.get(), state().controls.brake.get()};
}

physics::Posture Snowboard::posture() const {
  return {state().air_ticks, state().crouch_ticks, state().fallen_ticks, state().spun};
}

const physics::ControlScheme& Snowboard::control_scheme() const {
  static const physics::ControlScheme scheme = make_scheme();
  return scheme;
}

void Snowboard::advance(const track::Track& track, const physics::Conditions& /*conditions*/) {
  ride(settings(), track, state(), readings());
}

bool Snowboard::is_possible() const {
  return state().is_possible() && std::abs(state().edge) < pi &&
         std::ranges::all_of(posture(), [](std::int32_t figure) {
           return figure >= -largest_figure && figure <= largest_figure;
         });
}

void Snowboard::write_rounded(FigureWriter& figure) const {
  rounded_figures(state(), figure);
}

void Snowboard::read_rounded(FigureReader& figure) {
  rounded_figures(state(), figure);
}

void Snowboard::reenact(const physics::Gauges& gauges, const physics::Posture& posture,
                        const track::Track& track) {
  constexpr float carving_slide = 0.08F;  // rad
  State& rider = state();
  rider.edge = gauges.steer_angle;
  rider.controls.tuck.set(gauges.throttle);
  rider.controls.brake.set(gauges.brake);
  rider.air_ticks = posture[0];
  rider.crouch_ticks = posture[1];
  rider.fallen_ticks = posture[2];
  rider.spun = posture[3];

  const track::Ground ground = track.ground_below(rider.pose.position);
  readings().load = rider.pose.position.z < ground.height + 0.25F ? settings().mass * gravity : 0;
  readings().slip = rider.slide_angle() / carving_slide + 2 * rider.controls.brake.get();
  readings().surface = ground.surface;
}

}  // namespace hairpin::snowboard
