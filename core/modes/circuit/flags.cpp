#include "core/modes/circuit/flags.hpp"

namespace hairpin::circuit {
namespace {

constexpr int ticks_until_a_hazard = physics::ticks_per_second;
constexpr float chequered_reach = 120;  // m before the finish
constexpr float yellow_reach = 250;     // m before a hazard
constexpr float blue_seconds = 1.2F;    // Behind, for a car that is about to lap another.
constexpr float blue_margin = 15;       // m

}  // namespace

race::Flag flag_for(const race::Race& race, int racer) {
  const race::Course course = race.course();
  const race::Standing& own = race.standing(racer);
  const double line = course.gate_distance((own.laps + 1) * course.gates_per_lap() - 1);
  if (own.finished() ||
      (own.progress.travelled > line - chequered_reach && race.is_last_lap(racer))) {
    return race::Flag::chequered;
  }
  if (race.against_the_clock()) {
    return race::Flag::none;
  }
  race::Flag flag = race::Flag::none;
  for (int other = 0; other < race.racer_count() && !own.pit.under_way; ++other) {
    const race::Standing& rival = race.standing(other);
    if (other == racer || rival.out() || rival.pit.under_way) {
      continue;
    }
    const auto lead = static_cast<float>(rival.progress.travelled - own.progress.travelled);
    const float ahead = course.road.gap(0, lead);
    if (rival.halted_ticks >= ticks_until_a_hazard && ahead > 0 && ahead < yellow_reach) {
      return race::Flag::yellow;
    }
    if (lead > 0 && ahead < 0 && -ahead < blue_margin + blue_seconds * race.state(other).speed()) {
      flag = race::Flag::blue;
    }
  }
  return flag;
}

}  // namespace hairpin::circuit
