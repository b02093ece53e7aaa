#include "core/rules/referee.hpp"

#include <climits>
#include <numeric>

#include "core/rules/damage.hpp"

namespace hairpin::rules {
namespace {

constexpr float counted_impact = 1;  // m/s
constexpr int reset_ghost_ticks = 2 * sim::ticks_per_second;
constexpr int least_wait_for_stragglers = 60 * sim::ticks_per_second;

}  // namespace

sim::Controls Referee::controls_for(int racer, sim::Controls asked) const {
  if (race_.status(racer).wrecked_at == 0) {
    return govern(racer, asked);
  }
  sim::Controls seized;
  seized.set(sim::Button::handbrake, true);
  seized.set_brake(0.6F);
  return seized;
}

sim::Modifiers Referee::modifiers_for(int racer) const {
  return settings().wrecks ? handling_with(car(racer).damage, race_.status(racer).dents)
                           : sim::Modifiers();
}

void Referee::grant_resets(std::span<const Input> inputs) {
  for (int racer = 0; race_.started() && grants_resets() && racer < race_.racer_count(); ++racer) {
    RacerStatus& status = scene().racers[racer];
    const Standing& standing = standing_of(racer);
    if (standing.out()) {
      continue;
    }
    if (status.wrecked_at > 0 && race_.tick() >= status.wrecked_at + wreck_ticks) {
      if (car(racer).damage >= 1) {
        repair(racer, damage_after_wreck(racer).value_or(0));
      }
      status.wrecked_at = 0;
      status.drowned = false;
      reset(racer);
    } else if (status.wrecked_at == 0 && standing.reset_ticks == 0 &&
               inputs[racer].controls.held(sim::Button::reset)) {
      reset(racer);
    }
  }
}

/// A reset is no repair.
void Referee::reset(int racer) {
  sim::CarState state = put_back(racer);
  state.damage = car(racer).damage;
  state.ghost = true;
  set_car(racer, state);
  scene().racers[racer].rider = {};
  Standing& standing = standing_of(racer);
  standing.lap_is_clean &= event().goal == track::Goal::score;
  standing.reset_ticks = reset_ghost_ticks;
  standing.wrong_way_ticks = 0;
  ++standing.resets;
  note(EventKind::reset, racer);
}

void Referee::judge_tick(std::span<const Input> inputs, std::span<const Vec3> from) {
  const bool racing = race_.tick() > countdown_ticks;
  for (int racer = 0; racer < race_.racer_count(); ++racer) {
    if (!racing) {
      judge_start(racer);
    } else if (Standing& standing = standing_of(racer); !standing.out()) {
      standing.lap_is_clean &= !inputs[racer].by_ai;
      standing.lap_used_aids |= inputs[racer].controls.uses_aids();
      judge(racer, inputs[racer], from[racer]);
    }
  }
  if (racing) {
    judge_together(inputs, from);
  }
  rank();
}

void Referee::fire_triggers(int racer) {
  const std::vector<track::Trigger>& triggers = race().track().furniture.triggers;
  for (std::size_t i = 0; i < triggers.size(); ++i) {
    std::int32_t& fired_at = scene().fired_at[i];
    const float rested = static_cast<float>(race().tick() - fired_at) * sim::tick_seconds;
    if ((fired_at == 0 || rested >= triggers[i].rest_seconds) &&
        glm::distance(Vec2(car(racer).pose.position), Vec2(triggers[i].position)) <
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
  } else if (car(racer).ghost && settings().options.contact &&
             !race_.world_.overlaps_another(race_.bodies_[racer])) {
    set_ghost(racer, false);
  }
}

void Referee::judge_contact(int racer) {
  Standing& standing = standing_of(racer);
  const sim::CarReadings& felt = readings(racer);
  if (standing.contact_ticks > 0) {
    --standing.contact_ticks;
  } else if (felt.impact_speed > counted_impact) {
    ++standing.contacts;
    standing.contact_ticks = sim::ticks_per_second;
    note(EventKind::contact, racer, static_cast<int>(felt.impact_speed * 100));
  }

  const sim::CarSettings& body = race_.car_settings(racer);
  const float on_the_ground = race_.track().is_open_country() ? felt.ground_impact_speed : 0;
  const float impact = std::max(felt.impact_speed, on_the_ground);
  if (!settings().damage || body.board || impact == 0) {
    return;
  }
  const float harm = harm_of(body, impact);
  set_damage(racer, car(racer).damage + harm);
  if (settings().wrecks && harm > 0) {
    add_dent(scene().racers[racer].dents, body, felt.impact_point, harm);
    if (car(racer).damage >= 1 && damage_after_wreck(racer)) {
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
  race_.world_.set_damage(race_.bodies_[racer], damage);
  scene().racers[racer].damage = car(racer).damage;
}

void Referee::repair(int racer, float damage) {
  set_damage(racer, damage);
  scene().racers[racer].dents = {};
}

int Referee::crawl_ticks(double seconds) {
  constexpr int longest_race_ticks = 6 * 3600 * sim::ticks_per_second;
  const double ticks = std::min<double>(seconds * sim::ticks_per_second, longest_race_ticks);
  return std::min(60 * sim::ticks_per_second + static_cast<int>(ticks), longest_race_ticks);
}

int Referee::milliseconds_at(float share) const {
  const double seconds = race_.seconds() - (1.0 - share) / sim::ticks_per_second;
  return std::max(static_cast<int>(std::lround(seconds * 1000)), 1);
}

void Referee::complete_lap(int racer, int now_ms) {
  Standing& standing = standing_of(racer);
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
}

void Referee::finish(int racer, int finish_ms) {
  if (event().goal == track::Goal::time &&
      std::ranges::none_of(race_.standings_, &Standing::finished)) {
    const int wait = std::max(least_wait_for_stragglers, (race_.tick() - countdown_ticks) * 2 / 3);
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
  const bool by_lap = settings().time_trial();
  const bool by_score = event().goal != track::Goal::time;
  const auto key = [&](int racer) {
    const Standing& standing = standing_of(racer);
    const int mark = by_lap && standing.best_lap_ms > 0 ? standing.best_lap_ms : INT_MAX;
    const bool running = !standing.finished();
    return std::tuple(by_score ? -race_.status(racer).score : mark, running,
                      running ? -standing.progress.travelled : standing.finish_ms, racer);
  };
  std::array<int, max_racers> order{};
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.begin() + race_.racer_count(),
            [&](int a, int b) { return key(a) < key(b); });
  for (int place = 0; place < race_.racer_count(); ++place) {
    standing_of(order[place]).position = static_cast<std::uint8_t>(place + 1);
  }
}

}  // namespace hairpin::rules
