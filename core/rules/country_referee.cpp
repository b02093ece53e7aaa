#include "core/rules/country_referee.hpp"

#include "core/sim/car_dynamics.hpp"

namespace hairpin::rules {
namespace {

constexpr float furthest_astray = 60;  // m past the border
constexpr float water_drag = 2.2F;     // 1/s, under it
constexpr float drowning = 0.8F;       // Of the body under water.
constexpr int ticks_between_havens = 90;

Vec3 heading_from(Vec2 place, Vec2 way) {
  return {place, std::atan2(way.y, way.x)};
}

}  // namespace

sim::CarState CountryReferee::line_up(int racer, const sim::CarSettings& body) {
  const Vec3 start = last_checkpoint(racer);
  scene().racers[racer].havens.fill(start);
  return sim::car_at_rest(body, race().track(), start, start.z);
}

int CountryReferee::time_limit() const {
  constexpr double crawl_speed = 2;  // m/s, as the crow flies
  return event().seconds > 0 ? countdown_ticks + event().seconds * sim::ticks_per_second
                             : crawl_ticks(event().gates.back() / crawl_speed);
}

float CountryReferee::immersion(int racer) const {
  const sim::CarSettings& body = race().car_settings(racer);
  const float depth = race().track().depth_at(car(racer).pose.position) + body.mass_height;
  return std::clamp(depth / (body.clearance + body.size.z), 0.0F, 1.0F);
}

sim::Modifiers CountryReferee::modifiers_for(int racer) const {
  sim::Modifiers modifiers = Referee::modifiers_for(racer);
  modifiers.drag += water_drag * immersion(racer);
  return modifiers;
}

sim::Controls CountryReferee::govern(int racer, sim::Controls controls) const {
  if (race().standing(racer).out()) {
    controls = sim::Controls::assisted();
    controls.set_brake(0.6F);
    controls.set(sim::Button::handbrake, car(racer).forward_speed() < 2);
  } else if (!race().started()) {
    controls.set(sim::Button::handbrake, true);
    controls.set_brake(1);
  }
  return controls;
}

void CountryReferee::judge(int racer, const Input& /*input*/, Vec3 from) {
  judge_ghost(racer);
  judge_contact(racer);
  fire_triggers(racer);
  const Vec3 place = car(racer).pose.position;
  if (immersion(racer) > drowning) {
    wreck(racer, true);
  }
  Progress& progress = standing_of(racer).progress;
  if (progress.gates_passed < std::ssize(event().checkpoints)) {
    judge_checkpoint(racer, event().checkpoints[progress.gates_passed], from, place);
    progress.travelled = travelled_at(racer, place);
  }
  if (race().track().terrain.beyond(place) > furthest_astray &&
      race().status(racer).wrecked_at == 0) {
    reset(racer);
  } else if ((race().tick() + racer) % ticks_between_havens == 0) {
    remember_haven(racer);
  }
}

void CountryReferee::judge_together(std::span<const Input> /*inputs*/,
                                    std::span<const Vec3> /*from*/) {
  for (int racer = 0; race().over() && event().checkpoints.empty() && racer < race().racer_count();
       ++racer) {
    Standing& standing = standing_of(racer);
    standing.ranked_lap_ms =
        standing.lap_is_clean && event().goal == track::Goal::score ? milliseconds_at(1) : 0;
    standing.ranked_lap_used_aids = standing.lap_used_aids;
    finish(racer, milliseconds_at(1));
  }
}

void CountryReferee::pass_checkpoint(int racer, float share, int missed_ms) {
  Standing& standing = standing_of(racer);
  if (missed_ms > 0) {
    standing.penalty_ms += missed_ms;
    standing.penalties = static_cast<std::uint8_t>(std::min(standing.penalties + 1, 255));
    standing.lap_is_clean = false;
    note(EventKind::gate_missed, racer, missed_ms);
  }
  const int now_ms = milliseconds_at(share) + standing.penalty_ms;
  if (++standing.progress.gates_passed < std::ssize(event().checkpoints)) {
    note(EventKind::gate, racer, now_ms);
    return;
  }
  standing.lap_is_clean &= event().goal != track::Goal::none;
  complete_lap(racer, now_ms);
  finish(racer, now_ms);
}

/// By how far there is to go, but never less than at the last checkpoint.
double CountryReferee::travelled_at(int racer, Vec2 place) const {
  const int next = race().standing(racer).progress.gates_passed;
  if (next >= std::ssize(event().checkpoints)) {
    return event().gates.back();
  }
  return std::max(
      event().gates[next] - glm::distance(place, Vec2(event().checkpoints[next].position)),
      next == 0 ? 0 : event().gates[next - 1]);
}

/// Or the racer's slot on the grid. Its z is a heading.
Vec3 CountryReferee::last_checkpoint(int racer) const {
  const int passed = std::min(race().standing(racer).progress.gates_passed,
                              static_cast<int>(event().checkpoints.size()));
  if (passed == 0) {
    const track::GridSlot& slot = slot_of(racer);
    return {event().place_of(slot), event().heading + slot.turn};
  }
  const track::Checkpoint& last = event().checkpoints[passed - 1];
  return heading_from(last.position, last.forward);
}

bool CountryReferee::is_haven(int racer, Vec2 place) const {
  constexpr float gentle = 0.95F;  // The cosine of the slope.
  const track::Track& track = race().track();
  const sim::CarSettings& body = race().car_settings(racer);
  const track::Ground ground = track.ground_below(Vec3(place, 1e6F));
  const Vec3 middle(place, ground.height + body.size.z);
  return (body.board || ground.normal.z > gentle) && track.terrain.beyond(place) == 0 &&
         track.depth_at(Vec3(place, ground.height)) < 0 &&
         std::ranges::none_of(track.obstacles.around(place), [&](std::uint32_t index) {
           const track::Obstacle& obstacle = track.obstacles.all()[index];
           const bool underfoot = obstacle.drivable && obstacle.top_at(place) < middle.z;
           return !underfoot &&
                  glm::distance(middle, obstacle.box.nearest_to(middle)) < 0.9F * body.size.x;
         });
}

void CountryReferee::remember_haven(int racer) {
  const sim::CarState& state = car(racer);
  auto& havens = scene().racers[racer].havens;
  if (glm::distance(Vec2(state.pose.position), Vec2(havens[1])) >
          3 * race().car_settings(racer).size.x &&
      std::ranges::all_of(readings(racer).wheels,
                          [](const sim::WheelReading& wheel) { return wheel.load > 0; }) &&
      is_haven(racer, state.pose.position)) {
    havens = {havens[1], heading_from(state.pose.position, state.velocity + state.pose.forward())};
  }
}

/// To the older haven, unless that would gain ground or has just been tried.
sim::CarState CountryReferee::put_back(int racer) {
  auto& havens = scene().racers[racer].havens;
  Progress& progress = standing_of(racer).progress;
  const Pose& pose = car(racer).pose;
  Vec3 chosen = havens[0];
  if (havens[0] == havens[1]) {
    chosen = last_checkpoint(racer);
  } else if (travelled_at(racer, chosen) > progress.travelled) {
    chosen = is_haven(racer, pose.position) ? Vec3(Vec2(pose.position), havens[1].z)
                                            : last_checkpoint(racer);
  }
  havens.fill(chosen);
  progress.travelled = std::min(travelled_at(racer, chosen), progress.travelled);
  return sim::car_at_rest(race().car_settings(racer), race().track(), chosen, chosen.z);
}

}  // namespace hairpin::rules
