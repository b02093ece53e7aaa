#include "core/race/referee.hpp"

#include <climits>
#include <numeric>

#include "core/race/damage.hpp"

namespace hairpin::race {
namespace {

constexpr float counted_impact = 1;  // m/s
constexpr int reset_ghost_ticks = 2 * physics::ticks_per_second;
constexpr float counted_slipstream = 0.02F;
// Speed that is gained before the line is carried over it, so help counts for this long after.
constexpr int help_lasts_ticks = 5 * physics::ticks_per_second;
constexpr float rolling_speed = 1;  // m/s. To slide off a start is to set off.
constexpr int ticks_between_restarts = physics::ticks_per_second / 4;
constexpr int ticks_between_runs = 2 * physics::ticks_per_second;
constexpr int least_wait_for_stragglers = 60 * physics::ticks_per_second;

void begin_lap(Standing& standing, int now_ms) {
  standing.timing = true;
  standing.lap_start_ms = now_ms;
  standing.lap_is_clean = true;
  standing.lap_used_aids = false;
  standing.lap_towed = false;
  standing.progress.cut = 0;
}

void end_run(Standing& standing) {
  standing.timing = false;
  standing.restart_ticks = ticks_between_runs;
}

/// How long the others have, in ticks, once the winner has finished. None has over a lap to go.
int wait_for_stragglers(int winning_ticks, int laps) {
  return std::max(least_wait_for_stragglers,
                  std::min(winning_ticks * 2 / 3, winning_ticks / std::max(laps, 1) * 3 / 2));
}

}  // namespace

Referee::Referee(Race& race) : race_(race), slots_(settings().entrants.size()) {
  for (int racer = 0; racer < std::ssize(slots_); ++racer) {
    slots_[racer] = race_.against_the_clock() ? 0 : settings().slot_of(racer);
  }
}

int Referee::last_tick() const {
  const Session& session = settings().session;
  const int overtime = session.overtime_seconds * physics::ticks_per_second;
  return session.seconds * physics::ticks_per_second +
         (session.seconds > 0 && overtime > 0 ? countdown_ticks + overtime : time_limit());
}

void Referee::form_the_grid() {
  for (int racer = 0; racer < race_.racer_count(); ++racer) {
    standing_of(racer).timing = !race_.against_the_clock();
    put(racer, line_up(racer));
    // A client is never sent an absent racer, so it must know from the start that it is not solid.
    if (race_.against_the_clock()) {
      set_ghost(racer, true);
    }
  }
  rank();
}

physics::PackedControls Referee::controls_for(int racer, physics::PackedControls asked) const {
  if (!settings().options.aids && !settings().entrants[racer].ai) {
    asked = race_.control_scheme().without_aids(asked);
  }
  return race_.status(racer).wrecked_at == 0 ? govern(racer, asked) : race_.control_scheme().seized;
}

physics::Modifiers Referee::modifiers_for(int racer) const {
  return handling_with(state(racer).damage, race_.status(racer).dents);
}

void Referee::note_attendance(std::span<const Input> inputs) {
  for (int racer = 0; race_.against_the_clock() && racer < race_.racer_count(); ++racer) {
    const bool absent = inputs[racer].by_ai && !settings().entrants[racer].ai;
    if (std::exchange(scene().racers[racer].absent, absent) != absent &&
        !standing_of(racer).out()) {
      restart(racer);
    }
  }
}

void Referee::restart(int racer) {
  Standing& standing = standing_of(racer);
  const int gates = race_.track().road.closed() ? race_.course().gates_per_lap() : 0;
  standing.progress = {.gates_passed = standing.laps * gates};
  standing.timing = false;
  standing.restart_ticks = 0;
  standing.reset_ticks = ticks_between_restarts;
  standing.penalty_ms = 0;
  standing.drive_throughs = 0;
  standing.wrong_way_ticks = 0;
  standing.pit = {};
  scene().racers[racer].wrecked_at = 0;
  scene().racers[racer].drowned = false;
  put(racer, line_up(racer));
  repair(racer);
  set_ghost(racer, true);
}

void Referee::grant_resets(std::span<const Input> inputs) {
  for (int racer = 0; race_.started() && grants_resets() && racer < race_.racer_count(); ++racer) {
    RacerStatus& status = scene().racers[racer];
    const Standing& standing = standing_of(racer);
    if (standing.out() || status.absent) {
      continue;
    }
    if (status.wrecked_at > 0 && race_.tick() >= status.wrecked_at + wreck_ticks) {
      if (state(racer).damage >= 1) {
        repair(racer, damage_after_wreck(racer).value_or(0));
      }
      status.wrecked_at = 0;
      status.drowned = false;
      reset(racer);
    } else if (status.wrecked_at == 0 && standing.reset_ticks == 0 &&
               race_.control_scheme().asks_for_reset(inputs[racer].controls)) {
      reset(racer);
    }
  }
}

void Referee::put(int racer, const Pose& pose) {
  race_.world_.body(racer).put_at(pose);
  race_.world_.locate(racer);
}

void Referee::reset(int racer) {
  Standing& standing = standing_of(racer);
  if (race_.against_the_clock()) {
    restart(racer);
  } else {
    const float damage = state(racer).damage;  // A reset is no repair.
    put(racer, put_back(racer));
    set_damage(racer, damage);
    set_ghost(racer, true);
    standing.lap_is_clean &= event().goal == track::Goal::score;
    standing.reset_ticks = reset_ghost_ticks;
    standing.wrong_way_ticks = 0;
  }
  ++standing.resets;
  note(EventKind::reset, racer);
}

void Referee::judge_tick(std::span<const Input> inputs, std::span<const Vec3> from) {
  const bool racing = race_.tick() > countdown_ticks;
  for (int racer = 0; racer < race_.racer_count(); ++racer) {
    if (!racing) {
      judge_start(racer);
    } else if (!standing_of(racer).out() && !race_.status(racer).absent) {
      race_.against_the_clock() ? judge_against_the_clock(racer, inputs[racer], from[racer])
                                : judge_in_race(racer, inputs[racer], from[racer]);
    }
  }
  if (racing) {
    judge_together(inputs, from);
  }
  rank();
}

void Referee::judge_in_race(int racer, const Input& input, Vec3 from) {
  Standing& standing = standing_of(racer);
  standing.lap_is_clean &= !input.by_ai;
  standing.lap_used_aids |=
      settings().options.aids && race_.control_scheme().uses_aids(input.controls);
  standing.lap_is_clean &= conditions_between(race_.wetness(), race_.wetness()).has_value();
  judge_help(racer);
  judge(racer, input, from);
}

void Referee::judge_against_the_clock(int racer, const Input& input, Vec3 from) {
  Standing& standing = standing_of(racer);
  const int now_ms = milliseconds_at(0);
  const bool may_improve =
      standing.timing && standing.lap_is_clean &&
      (standing.best_lap_ms == 0 || now_ms - standing.lap_start_ms < standing.best_lap_ms);
  if (race_.time_is_up() && !may_improve) {
    return finish(racer, now_ms);
  }
  if (standing.restart_ticks > 0) {
    if (--standing.restart_ticks == 0) {
      restart(racer);
    }
    return;
  }
  if (!standing.timing && !has_flying_starts()) {
    if (race_.body(racer).gauges().throttle == 0 && state(racer).forward_speed() < rolling_speed) {
      judge_ghost(racer);
      return judge_start(racer);
    }
    start_lap(racer, now_ms);
  }
  standing.lap_used_aids |=
      settings().options.aids && race_.control_scheme().uses_aids(input.controls);
  const double travelled_before = standing.progress.travelled;
  judge(racer, input, from);
  if (settings().session.sprint_metres > 0 && standing.timing && !standing.out()) {
    judge_sprint(racer, travelled_before);
  }
}

/// A sprint sets a time, but is no lap, so it never reaches a leaderboard.
void Referee::judge_sprint(int racer, double travelled_before) {
  Standing& standing = standing_of(racer);
  const double end = settings().session.sprint_metres;
  if (travelled_before < end && standing.progress.travelled >= end) {
    const double share =
        (end - travelled_before) / (standing.progress.travelled - travelled_before);
    note_time(racer, milliseconds_at(static_cast<float>(share)) + standing.penalty_ms -
                         standing.lap_start_ms);
    end_run(standing);
  }
}

/// A push voids a lap, and a tow marks it. Neither does in an open contest for points, where racers
/// are meant to get in each other's way.
void Referee::judge_help(int racer) {
  if (event().goal == track::Goal::score && event().checkpoints.empty()) {
    return;
  }
  const auto lasts = [](std::uint16_t& ticks, bool helped_now) {
    ticks = static_cast<std::uint16_t>(helped_now ? help_lasts_ticks : std::max(ticks - 1, 0));
    return ticks > 0;
  };
  Standing& standing = standing_of(racer);
  standing.lap_is_clean &= !lasts(standing.touch_ticks, readings(racer).touched_racer);
  standing.lap_towed |= lasts(standing.tow_ticks, readings(racer).slipstream > counted_slipstream);
}

void Referee::fire_triggers(int racer) {
  const std::vector<track::Trigger>& triggers = race().track().objects.triggers;
  for (std::size_t i = 0; i < triggers.size(); ++i) {
    std::int32_t& fired_at = scene().fired_at[i];
    const float rested = static_cast<float>(race().tick() - fired_at) * physics::tick_seconds;
    if ((fired_at == 0 || rested >= triggers[i].rest_seconds) &&
        glm::distance(Vec2(state(racer).pose.position), Vec2(triggers[i].position)) <
            triggers[i].radius) {
      fired_at = race().tick();
    }
  }
}

void Referee::judge_ghost(int racer, bool stays_ghost) {
  if (Standing& standing = standing_of(racer); standing.reset_ticks > 0) {
    --standing.reset_ticks;
  } else if (stays_ghost) {
    set_ghost(racer, true);
  } else if (state(racer).ghost && settings().options.contact &&
             !race_.world_.overlaps_another(racer)) {
    set_ghost(racer, false);
  }
}

void Referee::judge_contact(int racer) {
  Standing& standing = standing_of(racer);
  const physics::BodyReadings& felt = readings(racer);
  if (standing.contact_ticks > 0) {
    --standing.contact_ticks;
  } else if (felt.impact_speed > counted_impact) {
    ++standing.contacts;
    standing.contact_ticks = physics::ticks_per_second;
    note(EventKind::contact, racer, static_cast<int>(felt.impact_speed * 100));
  }

  const physics::BodySettings& body = body_settings(racer);
  const float on_the_ground = race_.track().is_open_country() ? felt.ground_impact_speed : 0;
  const float impact = std::max(felt.impact_speed, on_the_ground);
  if (!settings().options.damage || !race_.mode().has_damage || impact == 0) {
    return;
  }
  const float harm = harm_of(body, impact);
  set_damage(racer, state(racer).damage + harm);
  if (harm > 0) {
    add_dent(scene().racers[racer].dents, body, felt.impact_point, harm);
    if (state(racer).damage >= 1 && damage_after_wreck(racer)) {
      wreck(racer, false);
    }
  }
}

void Referee::wreck(int racer, bool drowned) {
  if (RacerStatus& status = scene().racers[racer]; status.wrecked_at == 0) {
    status.wrecked_at = race_.tick();
    status.drowned = drowned;
    note(EventKind::wreck, racer, drowned ? 1 : 0);
  }
}

void Referee::set_damage(int racer, float damage) {
  state_to_change(racer).damage = std::clamp(damage, 0.0F, 1.0F);
  scene().racers[racer].damage = state(racer).damage;
}

void Referee::repair(int racer, float damage) {
  set_damage(racer, damage);
  scene().racers[racer].dents = {};
}

int Referee::limit_after(double seconds) {
  constexpr int longest_race_ticks = 6 * 3600 * physics::ticks_per_second;
  const double ticks = std::min<double>(seconds * physics::ticks_per_second, longest_race_ticks);
  return std::min(60 * physics::ticks_per_second + static_cast<int>(ticks), longest_race_ticks);
}

int Referee::milliseconds_at(float share) const {
  const double seconds = race_.seconds() - (1.0 - share) / physics::ticks_per_second;
  return std::max(static_cast<int>(std::lround(seconds * 1000)), 1);
}

void Referee::start_lap(int racer, int now_ms) {
  begin_lap(standing_of(racer), now_ms);
  note(EventKind::lap_start, racer, now_ms);
}

bool Referee::complete_lap(int racer, int now_ms) {
  Standing& standing = standing_of(racer);
  const bool was_last = race_.is_last_lap(racer);
  const int lap_ms = now_ms - standing.lap_start_ms;
  note_time(racer, lap_ms);
  rank_lap(racer, lap_ms);
  ++standing.laps;
  begin_lap(standing, now_ms);
  if (!was_last && !race_.track().road.closed()) {
    end_run(standing);
  }
  note(EventKind::lap, racer, lap_ms);
  return was_last;
}

void Referee::note_time(int racer, int lap_ms) {
  Standing& standing = standing_of(racer);
  standing.last_lap_ms = lap_ms;
  if ((standing.lap_is_clean || !race_.against_the_clock()) &&
      (standing.best_lap_ms == 0 || lap_ms < standing.best_lap_ms)) {
    scene().racers[racer].best_lap_ms = standing.best_lap_ms = lap_ms;
  }
}

void Referee::rank_lap(int racer, int lap_ms) {
  Standing& standing = standing_of(racer);
  const auto conditions = conditions_between(
      race_.forecast_.wetness_at(standing.lap_start_ms / 1000.0), race_.wetness());
  if (!standing.lap_is_clean || !conditions || settings().entrants[racer].ai) {
    return;
  }
  RankedLap& best = standing.ranked_laps.at(static_cast<std::size_t>(*conditions));
  if (best.time_ms == 0 || lap_ms < best.time_ms) {
    best = {lap_ms, standing.lap_used_aids, standing.lap_towed};
  }
}

void Referee::finish(int racer, int finish_ms) {
  if (event().goal == track::Goal::time && !race_.against_the_clock() &&
      std::ranges::none_of(race_.standings_, &Standing::finished)) {
    const int wait = wait_for_stragglers(race_.tick() - countdown_ticks, standing_of(racer).laps);
    race_.clock_.last_tick = std::min(race_.last_tick(), race_.tick() + wait);
  }
  standing_of(racer).finish_ms = finish_ms;
  set_ghost(racer, true);
  note(EventKind::finish, racer, finish_ms);
}

void Referee::note(EventKind kind, int racer, int value) {
  race_.events_.push_back({race_.tick(), kind, static_cast<std::uint8_t>(racer), value});
}

void Referee::rank() {
  const bool by_lap = race_.against_the_clock();
  const bool by_score = event().goal != track::Goal::time;
  const double lap_length = event().gates.back();
  const auto key = [&](int racer) {
    const Standing& standing = standing_of(racer);
    if (by_lap) {
      return std::tuple(standing.best_lap_ms > 0 ? standing.best_lap_ms : INT_MAX, false, 0.0, 0,
                        racer);
    }
    // A lapped racer who has finished stays behind those who are still on a later lap.
    const bool finished = standing.finished();
    const double distance = finished ? standing.laps * lap_length : standing.progress.travelled;
    return std::tuple(by_score ? -race_.status(racer).score : 0,
                      !finished && (by_score || race_.over()), -distance, standing.finish_ms,
                      slot_of(racer));
  };
  std::array<int, max_racers> order{};
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.begin() + race_.racer_count(),
            [&](int a, int b) { return key(a) < key(b); });
  for (int place = 0; place < race_.racer_count(); ++place) {
    standing_of(order[place]).position = static_cast<std::uint8_t>(place + 1);
  }
}

}  // namespace hairpin::race
