#include "core/ai/country_drivers.hpp"

namespace hairpin::ai {

float CountrySituation::pace() const {
  float skill = entrant().skill;
  if (race.settings().options.rubber_banding) {
    // Skill goes by its place against the players' places, or with no players, against the middle
    // of the field.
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

car::Controls with_recovery(const CountrySituation& now, CountryMemory& memory, Vec2 aim,
                            bool progressed, car::Controls controls) {
  const bool overturned = now.state().pose.up().z < 0.3F && now.state().speed() < 3;
  // A model gets nowhere sooner, and knows at once that its nose is against something.
  const bool nosed = now.state().speed() < 0.2F && !memory.recovery.wants_reverse();
  for (int turn = 0; turn < (now.body().scale >= 1 ? 1 : (nosed ? 5 : 2)); ++turn) {
    memory.recovery.count(progressed || now.standing().reset_ticks > 0, overturned);
  }
  controls.set(car::Button::reset, memory.recovery.wants_reset());
  if (memory.recovery.wants_reverse()) {
    memory.behaviour = Behaviour::reversing;
    controls.set(car::Button::handbrake, false);
    controls.set_steer(std::clamp(
        -2 * angle_between(Vec2(now.state().pose.forward()), aim - now.place()), -1.0F, 1.0F));
    controls.set_throttle(0);
    controls.set_brake(0.7F);
  }
  return controls;
}

CountryDrivers::CountryDrivers(const race::Race& race) : memories_(race.racer_count()) {
  constexpr int detour_squares = 8000;  // With room for these, finding a detour does not allocate.
  finder_.make_room(detour_squares);
}

physics::PackedControls CountryDrivers::idle(bool stops) const {
  car::Controls controls = car::Controls::assisted();
  controls.set(car::Button::handbrake, stops);
  return controls;
}

physics::PackedControls CountryDrivers::drive(const race::Race& race, int racer,
                                              const Guide& guide) {
  const CountrySituation now{race, racer, guide, finder_};
  CountryMemory& memory = memories_[racer];
  const float reaction = 0.15F + 0.2F * (1 - now.entrant().skill);  // s
  if (now.standing().out() || !has_somewhere_to_go(now) || race.seconds() < reaction) {
    memory.behaviour = race.seconds() < reaction ? Behaviour::starting : Behaviour::done;
    return idle(true);
  }
  if (race.status(racer).wrecked_at > 0) {
    return idle(false);
  }
  const physics::PackedControls controls = drive_on(now, memory);
  memory.seen_at = race.tick();
  memory.resets = now.standing().resets;
  return controls;
}

void CountryDrivers::restore(ByteView bytes, const Guide& guide) {
  const std::optional<Trail>& trail = guide.country()->trail;
  restore_memories(memories_, bytes, [&](const CountryMemory& memory) {
    return memory.station >= 0 && memory.station < (trail ? trail->size() : 1) &&
           memory.detour.count <= memory.detour.points.size() &&
           memory.behaviour <= Behaviour::done && is_possible_target(memory.target);
  });
}

DriverMemory CountryDrivers::report(int racer) const {
  DriverMemory report;
  report.behaviour = memories_[racer].behaviour;
  return report;
}

}  // namespace hairpin::ai
