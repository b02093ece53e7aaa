#include "core/ai/rover.hpp"

namespace hairpin::ai {

float Outlook::pace() const {
  float skill = entrant().skill;
  if (race.settings().rubber_banding) {
    // By its place against the players', or against the middle of the field if there are none.
    Vec2 places(0);
    for (int other = 0; other < race.racer_count(); ++other) {
      places +=
          race.settings().entrants[other].ai ? Vec2(0) : Vec2(race.standing(other).position, 1);
    }
    const float middle =
        places.y > 0 ? places.x / places.y : static_cast<float>(race.racer_count() + 1) / 2;
    skill += std::clamp(0.12F * (static_cast<float>(standing().position) - middle), -0.4F, 0.4F);
  }
  return glm::mix(0.76F, 1.0F, std::clamp(skill, 0.0F, 1.0F));
}

sim::Controls with_recovery(const Outlook& now, RoverMemory& memory, Vec2 aim, bool progressed,
                            sim::Controls controls) {
  const bool overturned =
      !now.body().board && now.car().pose.up().z < 0.3F && now.car().speed() < 3;
  // A model gets nowhere sooner, and knows at once that its nose is against something.
  const bool nosed = now.car().speed() < 0.2F && !memory.recovery.wants_reverse();
  for (int turn = 0; turn < (now.body().scale >= 1 ? 1 : (nosed ? 5 : 2)); ++turn) {
    memory.recovery.count(progressed || now.standing().reset_ticks > 0, overturned);
  }
  controls.set(sim::Button::reset, memory.recovery.wants_reset());
  if (memory.recovery.wants_reverse() && !now.body().board) {
    memory.behaviour = Behaviour::reversing;
    controls.set(sim::Button::handbrake, false);
    controls.set_steer(std::clamp(
        -2 * angle_between(Vec2(now.car().pose.forward()), aim - now.place()), -1.0F, 1.0F));
    controls.set_throttle(0);
    controls.set_brake(0.7F);
  }
  return controls;
}

sim::Controls rove(const Outlook& now, RoverMemory& memory) {
  const float reaction = 0.15F + 0.2F * (1 - now.entrant().skill);  // s
  const bool has_a_course = now.map().trail || !now.race.scene().pickups.empty();
  if (now.standing().out() || !has_a_course || now.race.seconds() < reaction) {
    memory.behaviour = now.race.seconds() < reaction ? Behaviour::starting : Behaviour::done;
    sim::Controls waiting = sim::Controls::assisted();
    now.body().board ? waiting.set_brake(1) : waiting.set(sim::Button::handbrake, true);
    return waiting;
  }
  if (now.race.status(now.racer).wrecked_at > 0) {
    return sim::Controls::assisted();
  }
  const sim::Controls controls = std::array{drive_rally, drive_arena, ride_slope}.at(
      static_cast<std::size_t>(now.body().fleet()))(now, memory);
  memory.seen_at = now.race.tick();
  memory.resets = now.standing().resets;
  return controls;
}

}  // namespace hairpin::ai
