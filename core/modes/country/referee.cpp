#include "core/modes/country/referee.hpp"

#include "core/bodies/car/controls.hpp"
#include "core/physics/placement.hpp"

namespace hairpin::country {
namespace {

constexpr float furthest_astray = 60;  // m past the border
constexpr float water_drag = 2.2F;     // 1/s, under it
constexpr float drowning = 0.8F;       // Share of the body that is under water.
constexpr int ticks_between_reset_places = 90;

Vec3 heading_from(Vec2 place, Vec2 way) {
  return {place, maths::atan2(way.y, way.x)};
}

}  // namespace

Pose Referee::line_up(int racer) {
  const Vec3 start = last_checkpoint(racer);
  scene().racers[racer].reset_places.fill(start);
  return physics::standing_pose(body_settings(racer), race().track(), start, start.z);
}

int Referee::time_limit() const {
  constexpr double crawl_speed = 2;  // m/s, as the crow flies
  return event().seconds > 0 ? race::countdown_ticks + event().seconds * physics::ticks_per_second
                             : limit_after(event().gates.back() / crawl_speed);
}

float Referee::immersion(int racer) const {
  const physics::BodySettings& body = body_settings(racer);
  const float depth = race().track().depth_at(state(racer).pose.position) + body.mass_height;
  return std::clamp(depth / (body.clearance + body.size.z), 0.0F, 1.0F);
}

physics::Modifiers Referee::modifiers_for(int racer) const {
  physics::Modifiers modifiers = race::Referee::modifiers_for(racer);
  modifiers.drag += water_drag * immersion(racer);
  return modifiers;
}

physics::PackedControls Referee::govern(int racer, physics::PackedControls asked) const {
  auto controls = physics::unpack<car::Controls>(asked);
  const race::Standing& standing = race().standing(racer);
  if (standing.slowing_down()) {
    controls = car::Controls::assisted();
    controls.set_brake(0.6F);
    controls.set(car::Button::handbrake, state(racer).forward_speed() < 2);
  } else if (!race().started() || (!standing.timing && controls.throttle() == 0)) {
    controls.set(car::Button::handbrake, true);
    controls.set_brake(1);
  }
  return controls;
}

void Referee::judge(int racer, const race::Input& /*input*/, Vec3 from) {
  judge_ghost(racer);
  judge_contact(racer);
  fire_triggers(racer);
  const Vec3 place = state(racer).pose.position;
  if (immersion(racer) > drowning) {
    wreck(racer, true);
  }
  race::Progress& progress = standing_of(racer).progress;
  if (progress.gates_passed < std::ssize(event().checkpoints)) {
    judge_checkpoint(racer, event().checkpoints[progress.gates_passed], from, place);
    progress.travelled = travelled_at(racer, place);
  }
  if (race().track().terrain.beyond(place) > furthest_astray &&
      race().status(racer).wrecked_at == 0) {
    reset(racer);
  } else if ((race().tick() + racer) % ticks_between_reset_places == 0) {
    remember_reset_place(racer);
  }
}

void Referee::judge_together(std::span<const race::Input> /*inputs*/,
                             std::span<const Vec3> /*from*/) {
  for (int racer = 0; race().over() && event().checkpoints.empty() && racer < race().racer_count();
       ++racer) {
    if (event().goal == track::Goal::score) {
      rank_lap(racer, milliseconds_at(1));
    }
    finish(racer, milliseconds_at(1));
  }
}

void Referee::pass_checkpoint(int racer, float share, int missed_ms) {
  race::Standing& standing = standing_of(racer);
  if (missed_ms > 0) {
    standing.penalty_ms += missed_ms;
    standing.penalties = static_cast<std::uint8_t>(std::min(standing.penalties + 1, 255));
    standing.lap_is_clean = false;
    note(race::EventKind::gate_missed, racer, missed_ms);
  }
  const int now_ms = milliseconds_at(share) + standing.penalty_ms;
  if (++standing.progress.gates_passed < std::ssize(event().checkpoints)) {
    note(race::EventKind::gate, racer, now_ms - standing.lap_start_ms);
    return;
  }
  standing.lap_is_clean &= event().goal != track::Goal::none;
  if (complete_lap(racer, now_ms)) {
    finish(racer, now_ms);
  }
}

/// Progress is judged by how far there is to go, but never less than at the last checkpoint.
double Referee::travelled_at(int racer, Vec2 place) const {
  const int next = race().standing(racer).progress.gates_passed;
  if (next >= std::ssize(event().checkpoints)) {
    return event().gates.back();
  }
  return std::max(
      event().gates[next] - glm::distance(place, Vec2(event().checkpoints[next].position)),
      next == 0 ? 0 : event().gates[next - 1]);
}

/// Before the first checkpoint, this is the racer's slot on the grid. The z is a heading.
Vec3 Referee::last_checkpoint(int racer) const {
  const int passed = std::min(race().standing(racer).progress.gates_passed,
                              static_cast<int>(event().checkpoints.size()));
  if (passed == 0) {
    const track::GridSlot& slot = start_of(racer);
    return {event().place_of(slot), event().heading + slot.turn};
  }
  const track::Checkpoint& last = event().checkpoints[passed - 1];
  return heading_from(last.position, last.forward);
}

bool Referee::is_safe_for_reset(int racer, Vec2 place) const {
  const track::Track& track = race().track();
  const physics::BodySettings& body = body_settings(racer);
  const track::Ground ground = track.ground_below(Vec3(place, 1e6F));
  const Vec3 middle(place, ground.height + body.size.z);
  return is_level_enough(ground.normal) && track.terrain.beyond(place) == 0 &&
         track.depth_at(Vec3(place, ground.height)) < 0 &&
         std::ranges::none_of(track.obstacles.around(place), [&](std::uint32_t index) {
           const track::Obstacle& obstacle = track.obstacles.all()[index];
           const bool underfoot = obstacle.drivable && obstacle.top_at(place) < middle.z;
           return !underfoot &&
                  glm::distance(middle, obstacle.box.nearest_to(middle)) < 0.9F * body.size.x;
         });
}

void Referee::remember_reset_place(int racer) {
  const physics::BodyState& now = state(racer);
  auto& places = scene().racers[racer].reset_places;
  if (glm::distance(Vec2(now.pose.position), Vec2(places[1])) > 3 * body_settings(racer).size.x &&
      race().body(racer).is_grounded() && is_safe_for_reset(racer, now.pose.position)) {
    places = {places[1], heading_from(now.pose.position, now.velocity + now.pose.forward())};
  }
}

/// Goes to the older of the reset places, unless that would gain ground or has just been tried.
Pose Referee::put_back(int racer) {
  auto& places = scene().racers[racer].reset_places;
  race::Progress& progress = standing_of(racer).progress;
  const Pose& pose = state(racer).pose;
  Vec3 chosen = places[0];
  if (places[0] == places[1]) {
    chosen = last_checkpoint(racer);
  } else if (travelled_at(racer, chosen) > progress.travelled) {
    chosen = is_safe_for_reset(racer, pose.position) ? Vec3(Vec2(pose.position), places[1].z)
                                                     : last_checkpoint(racer);
  }
  places.fill(chosen);
  progress.travelled = std::min(travelled_at(racer, chosen), progress.travelled);
  return physics::standing_pose(body_settings(racer), race().track(), chosen, chosen.z);
}

}  // namespace hairpin::country
