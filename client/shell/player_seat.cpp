#include "client/shell/player_seat.hpp"

#include "client/input/aim.hpp"

namespace hairpin::shell {

PlayerSeat::PlayerSeat(int racer, Role role, std::shared_ptr<present::Presentation> presentation)
    : racer_(racer),
      role_(role),
      presentation_(std::move(presentation)),
      best_laps_(presentation_->settings(), racer),
      controller_(presentation_->presenter().make_controller()) {
  if (role_ != Role::spectator) {
    presentation_->lap_timer().bests = best_laps_.load();
  }
}

void PlayerSeat::take_input(const input::FrameInput& input, const Preferences& preferences,
                            bool paused) {
  input_ = input;
  paused_ = paused;
  if (paused) {
    input_.actions = {};
    input_.pressed = {};
    input_.tracked_hand.reset();
  }
  const std::lock_guard lock(mutex_);
  next_tick_ = {input_.actions, preferences.aids};
  if (input_.tracked_hand) {
    next_tick_.tracked_hand = presentation_->in_racers_axes(*input_.tracked_hand);
  }
  for (const input::ActionTraits& each : input::all_actions) {
    taps_[each.action] |= input_.pressed[each.action];
  }
}

physics::PackedControls PlayerSeat::drive() {
  const std::lock_guard lock(mutex_);
  present::PlayerInput input = next_tick_;
  for (const input::ActionTraits& each : input::all_actions) {
    input.actions[each.action].button |= std::exchange(taps_[each.action], false) && !each.gradual;
  }
  return controller_->next_tick(input);
}

void PlayerSeat::show(netcode::RaceView view, const Preferences& preferences, float pace) {
  const bool drives = !paused_ && role_ != Role::spectator && view.phase == wire::Phase::running &&
                      !view.out_of_touch && !view.own().standing.out();
  const netcode::BestLaps& bests = presentation_->lap_timer().bests;
  const netcode::BestLaps before = bests;
  presentation_->shows_own_ghost = preferences.practice.own_ghost;
  presentation_->show(std::move(view), input_.actions, preferences.hud, input_.seconds, pace);
  for (std::size_t conditions = 0; role_ == Role::player && conditions < bests.size();
       ++conditions) {
    if (bests.at(conditions) != before.at(conditions)) {
      best_laps_.save(*bests.at(conditions), static_cast<race::Conditions>(conditions));
    }
  }
  forces_ = drives ? presentation_->presenter()
                         .forces(presentation_->view())
                         .clamped(preferences.force_strength)
                   : input::Forces();
  forces_.wheel *= preferences.force_reversed ? -1.0F : 1.0F;
}

present::Prompts PlayerSeat::prompts(const input::Bindings& bindings) const {
  present::Prompts prompts = presentation_->presenter().prompts(bindings, input_);
  const present::Stage& stage = *presentation_->stage();
  for (auto& [control, meaning] : prompts) {
    if (presentation_->settings().against_the_clock() &&
        meaning == input::traits(input::Action::reset).title) {
      meaning = stage.venue.track->road.closed() ? "Restart the lap" : "Restart the run";
    }
  }
  return prompts;
}

void PlayerSeat::freeze() {
  forces_ = {};
  presentation_->show(view(), {}, {}, 0, 0);
}

void PlayerSeat::draw_hud(const ui::Canvas& canvas, const netcode::Timing& timing,
                          const input::Bindings& bindings, std::uint32_t speaking) const {
  presentation_->draw_hud(canvas, timing, [&](present::HudFrame& frame) {
    frame.all_players = input_.actions[input::Action::player_list].held();
    frame.frames_a_second = input_.frames_a_second;
    if (role_ == Role::player && !input_.tracked_hand) {
      frame.aim = input::aim_of(input_.actions);
    }
    frame.reset_prompt = input::prompt_for(bindings, input::Action::reset, input_.device);
    frame.speaking = speaking;
  });
}

}  // namespace hairpin::shell
