// What race control makes of each tick: laps, contacts, offences, pit stops and places.

#include <climits>
#include <numeric>

#include "core/rules/race.hpp"

namespace hairpin::rules {
namespace {

constexpr float counted_impact = 1;    // m/s
constexpr float harmless_impact = 5;   // m/s
constexpr float breaking_impact = 36;  // m/s
constexpr float tolerated_cut = 5;     // m in a lap
constexpr float jumping_speed = 0.3F;  // m/s
constexpr float halted_speed = 3;      // m/s
constexpr float wrong_way_speed = 4;   // m/s
constexpr int ticks_until_wrong_way = sim::ticks_per_second / 3;
constexpr int launch_seconds = 5;
constexpr int ticks_to_retire = 4 * sim::ticks_per_second;
constexpr int least_wait_for_stragglers = 60 * sim::ticks_per_second;

void count_one(std::uint8_t& count) {
  count = static_cast<std::uint8_t>(std::min(count + 1, 255));
}

}  // namespace

/// Only a car that moves under its own power has jumped: one that is pushed has not.
void Race::judge_start(int racer) {
  const sim::CarState& state = car(racer);
  if (state.forward_speed() > jumping_speed && state.controls.throttle() > 0 &&
      !state.controls.held(sim::Button::handbrake) &&
      !std::exchange(standings_[racer].jumped_start, true)) {
    penalise(racer, Offence::jump_start);
  }
}

void Race::judge(int racer, const Input& input, Vec3 from) {
  Standing& standing = standings_[racer];
  judge_ghost(racer);
  judge_contact(racer);
  if (track_->road.pit_lane()) {
    judge_pit_visit(racer);
  }
  judge_halt(racer);

  Progress& progress = standing.progress;
  const bool was_off_course = progress.off_course;
  const auto gate_share =
      course().follow(progress, from, car(racer).pose.position, readings(racer).place);
  if (progress.off_course && !was_off_course) {
    note(EventKind::off_course, racer);
  }
  standing.lap_is_clean &= !input.by_ai && !progress.off_course && progress.cut <= tolerated_cut;
  standing.lap_used_aids |= input.controls.uses_aids();
  if (gate_share) {
    const double seconds_at_gate = seconds() - (1.0 - *gate_share) / sim::ticks_per_second;
    const int now_ms = std::max(static_cast<int>(std::lround(seconds_at_gate * 1000)), 1);
    if (progress.gates_passed % course().gates_per_lap() == 0) {
      complete_lap(racer, now_ms);
    } else {
      note(EventKind::gate, racer, now_ms - standing.lap_start_ms);
    }
  }
}

/// A car that has reset, or drives the wrong way, is a ghost until it is going the right way and is
/// clear of the others.
void Race::judge_ghost(int racer) {
  Standing& standing = standings_[racer];
  if (const auto& place = readings(racer).place) {
    const Vec2 forward = track_->road.section(*place).forward;
    const float speed = glm::dot(Vec2(car(racer).velocity), forward);
    if (speed < -wrong_way_speed) {
      standing.wrong_way_ticks =
          static_cast<std::uint8_t>(std::min(standing.wrong_way_ticks + 1, ticks_until_wrong_way));
    } else if (standing.wrong_way_ticks > 0 && speed > -0.5F &&
               (standing.wrong_way_ticks < ticks_until_wrong_way ||
                glm::dot(Vec2(car(racer).pose.forward()), forward) > 0)) {
      standing.wrong_way_ticks = 0;
    }
  }
  if (standing.reset_ticks > 0) {
    --standing.reset_ticks;
  } else if (standing.wrong_way_ticks == ticks_until_wrong_way) {
    world_.set_ghost(bodies_[racer], true);
  } else if (car(racer).ghost && settings_.options.contact &&
             !world_.overlaps_another(bodies_[racer])) {
    world_.set_ghost(bodies_[racer], false);
  }
}

void Race::judge_contact(int racer) {
  Standing& standing = standings_[racer];
  const float impact = readings(racer).impact_speed;
  if (standing.contact_ticks > 0) {
    --standing.contact_ticks;
  } else if (impact > counted_impact) {
    ++standing.contacts;
    standing.contact_ticks = sim::ticks_per_second;
    note(EventKind::contact, racer, static_cast<int>(impact * 100));
  }
  if (settings_.damage && impact > harmless_impact) {
    const float harm = (square(impact) - square(harmless_impact)) /
                       (square(breaking_impact) - square(harmless_impact));
    world_.set_damage(bodies_[racer], car(racer).damage + harm);
  }
}

void Race::judge_pit_visit(int racer) {
  Standing& standing = standings_[racer];
  const PitNews news =
      follow_visit(standing.pit, track_->road, racer, car(racer), readings(racer).place);
  if (news == PitNews::speeding) {
    penalise(racer, Offence::pit_speeding);
  } else if (news == PitNews::serviced) {
    world_.set_damage(bodies_[racer], 0);
    count_one(standing.pit_stops);
    note(EventKind::pit_stop, racer);
  } else if (news == PitNews::drove_through && standing.drive_throughs > 0) {
    --standing.drive_throughs;
    note(EventKind::penalty_served, racer);
  }
}

/// An AI entrant that has parked a broken car is out. A player may always limp on.
void Race::judge_halt(int racer) {
  Standing& standing = standings_[racer];
  const bool halted =
      car(racer).speed() < halted_speed && !standing.pit.under_way && seconds() > launch_seconds;
  standing.halted_ticks =
      static_cast<std::uint16_t>(halted ? std::min(standing.halted_ticks + 1, ticks_to_retire) : 0);
  if (standing.halted_ticks == ticks_to_retire && settings_.entrants[racer].ai &&
      car(racer).damage >= 1 && car(racer).controls.held(sim::Button::handbrake)) {
    standing.retired = true;
    world_.set_ghost(bodies_[racer], true);
    note(EventKind::retirement, racer);
  }
}

void Race::penalise(int racer, Offence offence) {
  Standing& standing = standings_[racer];
  count_one(standing.penalties);
  count_one(standing.drive_throughs);
  standing.last_offence = offence;
  standing.lap_is_clean = false;
  note(EventKind::penalty, racer, static_cast<int>(offence));
}

void Race::complete_lap(int racer, int now_ms) {
  Standing& standing = standings_[racer];
  const int lap_ms = now_ms - standing.lap_start_ms;
  const auto beats = [&](int best) { return best == 0 || lap_ms < best; };
  standing.last_lap_ms = lap_ms;
  standing.best_lap_ms = beats(standing.best_lap_ms) ? lap_ms : standing.best_lap_ms;
  if (standing.lap_is_clean && beats(standing.ranked_lap_ms)) {
    standing.ranked_lap_ms = lap_ms;
    standing.ranked_lap_used_aids = standing.lap_used_aids;
  }
  standing.lap_start_ms = now_ms;
  standing.lap_is_clean = true;
  standing.lap_used_aids = false;
  standing.progress.cut = 0;
  note(EventKind::lap, racer, lap_ms);

  if (course().laps_done(standing.progress) == settings_.laps) {
    if (std::ranges::none_of(standings_, &Standing::finished)) {
      const int wait = std::max(least_wait_for_stragglers, (tick() - countdown_ticks) * 2 / 3);
      clock_.last_tick = std::min(clock_.last_tick, tick() + wait);
    }
    standing.penalty_ms =
        std::exchange(standing.drive_throughs, 0) * unserved_penalty_ms(track_->road);
    standing.finish_ms = now_ms + standing.penalty_ms;
    world_.set_ghost(bodies_[racer], true);
    note(EventKind::finish, racer, standing.finish_ms);
  }
}

void Race::rank() {
  std::array<int, max_racers> order{};
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.begin() + racer_count(), [&](int a, int b) {
    const auto key = [&](int racer) {
      const Standing& standing = standings_[racer];
      const bool has_lap = settings_.time_trial() && standing.best_lap_ms > 0;
      const bool running = !standing.finished();
      return std::tuple(has_lap ? standing.best_lap_ms : INT_MAX, running,
                        running ? -standing.progress.travelled : standing.finish_ms, racer);
    };
    return key(a) < key(b);
  });
  for (int place = 0; place < racer_count(); ++place) {
    standings_[order[place]].position = static_cast<std::uint8_t>(place + 1);
  }
}

}  // namespace hairpin::rules
