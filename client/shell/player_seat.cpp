#include "client/shell/player_seat.hpp"

#include "client/animation/skeleton.hpp"

namespace hairpin::shell {

PlayerSeat::PlayerSeat(int racer, Role role, std::shared_ptr<present::Presentation> presentation)
    : racer_(racer),
      role_(role),
      presentation_(std::move(presentation)),
      car_(sim::parse_car(
          presentation_->settings().cars.at(presentation_->settings().entrants.at(racer).car))) {}

void PlayerSeat::take_input(const input::FrameInput& input, const Preferences& preferences,
                            bool paused) {
  input_ = input;
  paused_ = paused;
  if (paused) {
    input_.hands = {};
    input_.pressed = {};
    input_.sword_hand.reset();
  }
  const std::lock_guard lock(mutex_);
  hands_ = input_.hands;
  aids_ = preferences.aids;
  tracked_blade_ = blade_in(input_.sword_hand);
  for (const input::ActionTraits& each : input::actions) {
    taps_[each.action] |= input_.pressed[each.action];
  }
}

sim::Controls PlayerSeat::drive(const rules::Race& race) {
  const std::lock_guard lock(mutex_);
  input::Hands hands = hands_;
  for (const input::ActionTraits& each : input::actions) {
    hands[each.action].button |= std::exchange(taps_[each.action], false) && !each.gradual;
  }
  return race.scene().duel ? swordplay_.next_tick(hands, tracked_blade_)
                           : driving_.next_tick(hands, aids_);
}

std::optional<sim::Blade> PlayerSeat::blade_in(const std::optional<Pose>& hand) const {
  if (!hand) {
    return std::nullopt;
  }
  const Pose held =
      animation::within(animation::inverse(view().own().car.pose),
                        animation::within(render::pose_of(presentation_->camera_view()), *hand));
  return sim::Blade{held.position, held.forward()};
}

void PlayerSeat::show(netcode::RaceView view, const Preferences& preferences, float pace) {
  const bool drives = !paused_ && role_ != Role::spectator && view.phase == wire::Phase::running &&
                      !view.out_of_touch && !view.own().standing.out();
  presentation_->show(std::move(view), input_.hands, preferences.hud, input_.seconds, pace);
  forces_ = drives ? feel().clamped(preferences.force_strength) : input::Forces();
  forces_.wheel *= preferences.force_reversed ? -1.0F : 1.0F;
}

input::Forces PlayerSeat::feel() const {
  if (!view().bout) {
    return input::forces_of(car_, view().own().car, view().own().readings);
  }
  constexpr int ticks_felt = 20;
  input::Forces forces;
  for (const rules::RaceEvent& event : view().events) {
    const bool is_blow =
        event.kind == rules::EventKind::hit || event.kind == rules::EventKind::parry;
    forces.thump = is_blow && view().tick() < event.tick + ticks_felt ? 1 : forces.thump;
  }
  return forces;
}

void PlayerSeat::freeze() {
  forces_ = {};
  presentation_->show(view(), {}, {}, 0, 0);
}

void PlayerSeat::draw_hud(const ui::Canvas& canvas, const netcode::Timing& timing,
                          const input::Bindings& bindings, std::uint32_t speaking) const {
  presentation_->draw_hud(canvas, timing, [&](ui::HudFrame& frame) {
    frame.all_players = input_.hands[input::Action::player_list].held();
    frame.frames_a_second = input_.frames_a_second;
    if (role_ == Role::player && !input_.sword_hand) {
      frame.aim = input::aim_of(input_.hands);
    }
    frame.reset_prompt = input::prompt_for(bindings, input::Action::reset, input_.device);
    frame.speaking = speaking;
  });
}

}  // namespace hairpin::shell
