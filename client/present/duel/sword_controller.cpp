#include "client/present/duel/sword_controller.hpp"

#include "client/input/aim.hpp"

namespace hairpin::present {

using input::Action;

fighter::Blade SwordController::next_blade(const input::ActionStates& actions) {
  constexpr int least_drawn_ticks = 14;
  constexpr int follow_through_ticks = 6;
  const bool is_held = actions[Action::strike].held();
  if (swung_ticks_ == 0 && (is_held || (drawn_ticks_ > 0 && drawn_ticks_ < least_drawn_ticks))) {
    drawn_ticks_ = std::min(drawn_ticks_ + 1, least_drawn_ticks);
    side_ = input::aim_of(actions);
    return fighter::strike_from(side_, 0);
  }
  if (drawn_ticks_ > 0 && ++swung_ticks_ < fighter::strike_ticks + follow_through_ticks) {
    return fighter::strike_from(
        side_, std::min(static_cast<float>(swung_ticks_) / fighter::strike_ticks, 1.0F));
  }
  drawn_ticks_ = swung_ticks_ = 0;
  return fighter::guard_on(input::aim_of(actions));
}

physics::PackedControls SwordController::next_tick(const PlayerInput& player) {
  const input::ActionStates& actions = player.actions;
  const std::optional<Pose>& hand = player.tracked_hand;
  fighter::Controls controls;
  controls.step_left.set(actions.toward(Action::step_left));
  controls.step_forward.set(actions[Action::step_forward].amount() -
                            actions[Action::step_back].amount());
  controls.sword = fighter::SwordOrder::toward(
      hand ? fighter::Blade{hand->position, hand->forward()} : next_blade(actions));
  return controls;
}

}  // namespace hairpin::present
