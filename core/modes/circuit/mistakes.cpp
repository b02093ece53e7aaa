#include "core/modes/circuit/mistakes.hpp"

namespace hairpin::circuit {
namespace {

using race::IncidentKind;

constexpr int repeat_seconds = 5;
constexpr float spinning_angle = 1;  // rad

}  // namespace

void MistakeFinder::look_at(int racer) {
  if (is_racing(racer)) {
    look_for_spin(racer);
    look_for_cut(racer);
    look_for_wrong_way(racer);
    look_for_unsafe_rejoin(racer);
    look_for_ignored_flag(racer);
  }
}

void MistakeFinder::look_for_spin(int racer) {
  if (race_.state(racer).slide_angle() > spinning_angle && !was_hit(racer, aftermath_seconds)) {
    note(racer, IncidentKind::spin, 1);
  }
}

/// A trip off the road is a cut if it shortened the lap, and was neither forced nor a crash.
void MistakeFinder::look_for_cut(int racer) {
  constexpr float least_cut = 5;      // m
  constexpr float beached_speed = 6;  // m/s
  Conduct& conduct = conduct_of(racer);
  Excursion& trip = conduct.excursion;
  const Fix& now = conduct.trail.front();
  const float lap_cut = race_.standing(racer).progress.cut;
  const float gained = std::max(lap_cut - std::exchange(trip.lap_cut, lap_cut), 0.0F);
  if (was(conduct.trail, &Fix::off_road, 2)) {
    trip.gained += gained;
    trip.cost_time |= now.sliding || now.speed < beached_speed || was_hit(racer, aftermath_seconds);
    return;
  }
  if (trip.gained > least_cut && !trip.cost_time) {
    note(racer, IncidentKind::cut, 1);
  }
  trip = {.lap_cut = lap_cut};
}

/// Backing out of trouble takes a few lengths. A car that has left the course must go back.
void MistakeFinder::look_for_wrong_way(int racer) {
  constexpr float allowance = 40;  // m
  Conduct& conduct = conduct_of(racer);
  const race::Standing& standing = race_.standing(racer);
  const Fix& now = conduct.trail.front();
  if (now.speed > 10 || race_.standing(racer).reset_ticks > 0) {
    conduct.wrong_way_metres = 0;
  } else if (now.speed < 0 && !now.off_road && !was(conduct.trail, &Fix::sliding) &&
             !standing.progress.off_course && !standing.pit.under_way) {
    conduct.wrong_way_metres -= now.speed / fixes_a_second;
  }
  if (conduct.wrong_way_metres >= allowance) {
    conduct.wrong_way_metres = 0;
    conduct.noted_at.at(static_cast<std::size_t>(IncidentKind::wrong_way)) = 0;
    note(racer, IncidentKind::wrong_way, 2);
  }
}

/// Coming back into the path of a much faster car, which has about a second to avoid it.
void MistakeFinder::look_for_unsafe_rejoin(int racer) {
  constexpr float least_closing = 10;  // m/s
  const Conduct& conduct = conduct_of(racer);
  const Fix& now = conduct.trail.front();
  if (now.off_road || !conduct.trail.at(fixes_a_second).off_road ||
      !conduct.trail.back().off_road || was(conduct.trail, &Fix::sliding) ||
      race_.state(racer).ghost || was_hit(racer, aftermath_seconds)) {
    return;
  }
  for (int other = 0; other < std::ssize(state_.racers); ++other) {
    const Fix& coming = conduct_of(other).trail.front();
    const float lead = lead_of(racer, other);
    const float closing = coming.speed - now.speed;
    if (!race_.state(other).ghost && !coming.off_road && closing > least_closing && lead > 0 &&
        lead < closing &&
        std::abs(coming.offset - now.offset) < 1.25F * race_.body(racer).settings().size.y) {
      return note(racer, IncidentKind::unsafe_rejoin, 1, other);
    }
  }
}

/// Whether a solid car that is a lap ahead is close behind, on the same line.
bool MistakeFinder::holds_up_a_leader(int racer) const {
  const Fix& own = conduct_of(racer).trail.front();
  for (int other = 0; other < std::ssize(state_.racers); ++other) {
    const Fix& its = conduct_of(other).trail.front();
    const float lead = lead_of(racer, other);
    if (!its.ghost && lead > 0 && lead < its.speed &&
        race_.standing(other).progress.travelled > race_.standing(racer).progress.travelled &&
        std::abs(its.offset - own.offset) < 1.5F * race_.body(racer).settings().size.y) {
      return true;
    }
  }
  return false;
}

/// Holding up the leaders for half a minute, or passing a healthy car under a yellow flag.
void MistakeFinder::look_for_ignored_flag(int racer) {
  constexpr int blue_patience = 30 * fixes_a_second;
  constexpr int oldest = std::tuple_size_v<Trail> - 1;
  Conduct& conduct = conduct_of(racer);
  const race::Flag flag = race_.state(racer).ghost ? race::Flag::none : race_.standing(racer).flag;
  conduct.blue_fixes = static_cast<std::uint8_t>(std::max(
      conduct.blue_fixes + (flag == race::Flag::blue && holds_up_a_leader(racer) ? 1 : -1), 0));
  conduct.yellow_fixes = static_cast<std::uint8_t>(
      flag == race::Flag::yellow ? std::min(conduct.yellow_fixes + 1, oldest) : 0);
  if (conduct.blue_fixes >= blue_patience) {
    conduct.blue_fixes = 0;
    note(racer, IncidentKind::ignored_flag, 1);
  }
  const float length = race_.body(racer).settings().size.x;
  for (int other = 0; conduct.yellow_fixes == oldest && other < std::ssize(state_.racers);
       ++other) {
    const Trail& passed = conduct_of(other).trail;
    const bool is_healthy = is_racing(other) && !race_.state(other).ghost &&
                            !race_.standing(other).pit.under_way && !was(passed, &Fix::off_road) &&
                            !was(passed, &Fix::sliding) && !was(passed, &Fix::braking) &&
                            passed.front().speed > 0.7F * conduct.trail.front().speed;
    const bool gains_a_place = std::abs(race_.standing(other).progress.travelled -
                                        race_.standing(racer).progress.travelled) < 4 * length;
    if (is_healthy && gains_a_place && lead_of(other, racer) < -length / 2 &&
        lead_of(other, racer, oldest) > length / 2) {
      return note(racer, IncidentKind::ignored_flag, 1, other);
    }
  }
}

/// One mistake shows in several fixes, and is noted once.
void MistakeFinder::note(int racer, IncidentKind kind, int points, int other) {
  std::int32_t& noted_at = conduct_of(racer).noted_at.at(static_cast<std::size_t>(kind));
  if (!happened_within(noted_at, repeat_seconds)) {
    noted_at = race_.tick();
    found_.push_back({race_.tick(), kind, race::Cause::unclear, static_cast<std::int8_t>(racer),
                      static_cast<std::int8_t>(other),
                      static_cast<std::uint8_t>(stood_in_for_[racer] ? 0 : points)});
  }
}

}  // namespace hairpin::circuit
