#include "client/input/swordplay.hpp"

namespace hairpin::input {

Vec2 aim_of(const Hands& hands) {
  const Vec2 aim(hands.toward(Action::aim_left), hands.toward(Action::aim_up));
  return aim / std::max(glm::length(aim), 1.0F);
}

sim::Blade Swordplay::next_blade(const Hands& hands) {
  constexpr int least_drawn_ticks = 14;
  constexpr int follow_through_ticks = 6;
  const bool is_held = hands[Action::strike].held();
  if (swung_ticks_ == 0 && (is_held || (drawn_ticks_ > 0 && drawn_ticks_ < least_drawn_ticks))) {
    drawn_ticks_ = std::min(drawn_ticks_ + 1, least_drawn_ticks);
    side_ = aim_of(hands);
    return sim::strike_from(side_, 0);
  }
  if (drawn_ticks_ > 0 && ++swung_ticks_ < sim::strike_ticks + follow_through_ticks) {
    return sim::strike_from(side_,
                            std::min(static_cast<float>(swung_ticks_) / sim::strike_ticks, 1.0F));
  }
  drawn_ticks_ = swung_ticks_ = 0;
  return sim::guard_on(aim_of(hands));
}

sim::Controls Swordplay::next_tick(const Hands& hands, const std::optional<sim::Blade>& tracked) {
  sim::Controls controls;
  controls.set_steer(hands.toward(Action::step_left));
  controls.set_throttle(hands[Action::step_forward].amount());
  controls.set_brake(hands[Action::step_back].amount());
  controls.sword = sim::SwordOrder::toward(tracked ? *tracked : next_blade(hands));
  return controls;
}

}  // namespace hairpin::input
