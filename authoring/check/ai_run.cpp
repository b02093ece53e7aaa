#include "authoring/check/inspection.hpp"
#include "core/ai/field.hpp"

namespace hairpin::check {
namespace {

constexpr float same_place = 40;  // m
// How long a racer may go without getting any further.
constexpr int patience = 90 * physics::ticks_per_second;

/// How far one racer has got, and when.
struct Best {
  double travelled = -1e9;
  int tick = 0;
  Vec3 at{0};
};

bool anyone_made_contact(const race::Race& race) {
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    if (race.standing(racer).contacts > 0) {
      return true;
    }
  }
  return false;
}

void judge_run(const Inspection& inspection, const race::Race& race, const std::vector<Best>& bests,
               const std::vector<Vec3>& resets) {
  const race::Mode& mode = inspection.mode;
  const auto succeeded = [&](int racer) {
    if (mode.has_combat) {
      return anyone_made_contact(race);
    }
    return mode.has_pickups ? race.status(racer).score > 0 : race.standing(racer).finished();
  };
  int successes = 0;
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    successes += succeeded(racer) ? 1 : 0;
  }
  std::vector<Vec3> noted;
  const auto note_once = [&](bool is_error, Vec3 at, const std::string& message) {
    if (std::ranges::none_of(noted,
                             [&](Vec3 other) { return glm::distance(other, at) < same_place; })) {
      inspection.note(is_error, "ai", "the AI's run", noted.emplace_back(at), message);
    }
  };
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    if (!succeeded(racer)) {
      note_once(
          successes == 0, bests[racer].at,
          fmt::format("{} of {} {}. One got no further than here.", successes, race.racer_count(),
                      mode.has_pickups || mode.has_combat ? "scored" : "finished"));
    }
  }
  for (const Vec3 at : resets) {
    note_once(false, at, "A racer was stuck or wrecked here, and had to reset.");
  }
}

}  // namespace

void check_ai_run(const Inspection& inspection, const race::Settings& settings,
                  const Progress& progress) {
  const std::string doing = fmt::format("The AI is racing \"{}\"", inspection.event.name);
  progress(doing + ".");
  // The race borrows the track, which outlives it.
  race::Race race({std::shared_ptr<void>(), &inspection.track}, settings);
  ai::Field field(race);
  std::vector<race::Input> inputs(race.racer_count());
  std::vector<Best> bests(inputs.size());
  std::vector<Vec3> before(inputs.size());
  std::vector<Vec3> resets;
  const auto is_hopeless = [&] {
    return inspection.event.gates.back() > 0 &&
           race.tick() > std::ranges::max(bests, {}, &Best::tick).tick + patience;
  };
  while (!race.over() && !is_hopeless()) {
    for (int racer = 0; racer < race.racer_count(); ++racer) {
      before[racer] = race.state(racer).pose.position;
      const double travelled = race.standing(racer).progress.travelled;
      if (travelled > bests[racer].travelled + 1) {
        bests[racer] = {travelled, race.tick(), before[racer]};
      }
    }
    field.drive_fillers(race, inputs);
    for (const race::RaceEvent& event : race.step(inputs)) {
      if (event.kind == race::EventKind::reset) {
        resets.push_back(before[event.racer]);
      }
    }
    if (race.tick() % 600 == 0) {
      progress(fmt::format("{}: {:.0f} s.", doing, race.seconds()));
    }
  }
  judge_run(inspection, race, bests, resets);
}

}  // namespace hairpin::check
