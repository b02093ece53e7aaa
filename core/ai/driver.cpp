#include "core/ai/driver.hpp"

#include "core/ai/handling.hpp"
#include "core/ai/sensors.hpp"
#include "core/base/random.hpp"

namespace hairpin::ai {
namespace {

constexpr int ticks_between_plans = 6;
constexpr float sector_length = 24;  // m

// A driver that gets nowhere backs up, tries again, backs up again, and then asks for a reset.
constexpr int ticks_in_an_attempt = 270;
constexpr int ticks_before_reversing = 170;
constexpr int ticks_before_reset = 2 * ticks_in_an_attempt + ticks_before_reversing;

/// The share of the car's limit that a driver goes at.
float pace_of(float skill) {
  return glm::mix(0.745F, 1.0F, skill);
}

bool has_seen_the_light(const rules::Race& race, int racer) {
  const float skill = race.settings().entrants[racer].skill;
  const float reaction =
      0.18F + 0.15F * (1 - skill) + Random(race.settings().seed * 64ULL + racer).uniform(0, 0.08F);
  return race.seconds() >= reaction;
}

/// Pure pursuit, less what it would give from the lane itself, so that it does not cut corners.
float bend_to_follow(const sim::CarState& car, const RacingLine& line, float distance,
                     float shift) {
  const float speed = std::max(car.forward_speed(), 0.0F);
  const Station here = line.at(distance);
  const Station ahead = line.at(distance + 4.5F + 0.42F * speed);
  const Vec2 position(car.pose.position);
  const Vec2 target = Vec2(ahead.position) + left_of(ahead.heading) * shift;
  const Vec2 course = course_of(car);
  if (glm::dot(course, target - position) < 0) {
    return std::copysign(1.0F, cross(course, target - position));
  }
  const float bend = line.at(distance + 0.1F * speed).curvature;
  return bend / std::max(1 - bend * shift, 0.5F) + arc_to(position, course, target) -
         arc_to(Vec2(here.position) + left_of(here.heading) * shift, here.heading, target);
}

float planned_speed(const Route& route, DriverKind kind, float distance) {
  if (kind != DriverKind::sector) {
    return route.speed_at(distance);
  }
  const float start = std::floor(distance / sector_length) * sector_length;
  return std::min({route.speed_at(start), route.speed_at(start + sector_length / 2),
                   route.speed_at(start + sector_length)});
}

Aim aim_along_lane(const sim::CarState& car, const Sighting& own, const Guide& guide,
                   const DriverMemory& memory, float pace) {
  const Route& route = guide.route(memory.intent.lane);
  const float speed = std::max(car.forward_speed(), 1.0F);
  // Off its line, it does not know the limit so well.
  const float off_line = std::abs(own.offset - route.line().offset_at(own.distance));
  const float share = pace * (1 - 0.03F * std::clamp(off_line - 0.8F, 0.0F, 4.0F));
  const float flat_out =
      guide.performance().top_speed() * (pace + 2 * std::max(pace - 0.93F, 0.0F));
  const auto speed_in = [&](float seconds) {
    return std::min(share * planned_speed(route, memory.kind, own.distance + seconds * speed),
                    flat_out);
  };
  return {bend_to_follow(car, route.line(), own.distance, memory.intent.shift), speed_in(0),
          (speed_in(0.2F) - speed_in(0)) / 0.2F};
}

float grip_under(const track::Road& road, track::RoadPlace place, const Sighting& own) {
  float grip = 0;
  for (const float side : {-0.8F, 0.8F}) {
    place.offset = own.offset + side * own.half_width;
    grip += track::traits(road.ground(place).surface).grip / 2;
  }
  return grip;
}

/// Stuck means no progress, whether or not the car is moving.
void watch_progress(const rules::Race& race, int racer, DriverMemory& memory) {
  const auto& place = race.readings(racer).place;
  const float gained = place ? race.track().road.gap(memory.furthest, place->distance) : 0;
  const bool progressed = std::abs(gained) > 50 || gained > 2;
  if (!race.started() || race.standing(racer).reset_ticks > 0 ||
      (progressed && !race.standing(racer).progress.off_course)) {
    memory.furthest = place ? place->distance : 0;
    memory.stuck_ticks = 0;
  } else {
    // Nothing but a reset will help a car that is on its roof or outside the barriers.
    const bool hopeless =
        race.car(racer).pose.up().z < 0.3F || race.standing(racer).progress.off_course;
    memory.stuck_ticks += hopeless ? 6 : 1;
  }
}

}  // namespace

sim::Controls drive(const rules::Race& race, int racer, const Guide& guide,
                    std::span<const Sighting> sightings, DriverMemory& memory) {
  watch_progress(race, racer, memory);
  const auto& place = race.readings(racer).place;
  if (!place || memory.stuck_ticks > ticks_before_reset) {
    sim::Controls controls = sim::Controls::assisted();
    controls.set(sim::Button::reset, memory.stuck_ticks > ticks_before_reset);
    return controls;
  }
  const track::Road& road = race.track().road;
  const sim::CarState& car = race.car(racer);
  const Sighting& own = sightings[racer];
  const float pace = pace_of(race.settings().entrants[racer].skill);
  const Racecraft craft(road, guide, sightings, racer, pace);

  // A car that is not where it meant to be starts again from where it is.
  const float off_lane =
      own.offset - guide.route(memory.intent.lane).line().offset_at(own.distance);
  const bool by_rays = memory.kind == DriverKind::sensor ||
                       (memory.kind == DriverKind::hybrid &&
                        glm::dot(course_of(car), road.section(*place).forward) < 0.5F);
  if (by_rays || !race.started() || std::abs(off_lane - memory.intent.shift) > 3) {
    memory.intent.shift = off_lane;
  }
  if ((race.tick() + racer) % ticks_between_plans == 0) {
    memory.intent = craft.choose_lane(memory.intent);
  }
  memory.intent = craft.settle(memory.intent);

  Aim aim = by_rays ? aim_by_rays(road, *place, car, guide.performance())
                    : aim_along_lane(car, own, guide, memory, pace);
  aim.speed *= by_rays ? pace : 1;
  if (const float following = craft.following_speed(memory.intent); following < aim.speed) {
    aim.speed = following;
    aim.acceleration = std::min(aim.acceleration, 0.0F);
  }
  if (!has_seen_the_light(race, racer)) {
    aim = {aim.bend, 0, 0};
  }

  sim::Controls controls = handle(race.car_settings(racer), guide.performance(), car,
                                  grip_under(road, *place, own), aim);
  if (memory.stuck_ticks % ticks_in_an_attempt >= ticks_before_reversing &&
      !craft.blocked_behind()) {
    controls.set(sim::Button::handbrake, false);
    controls.set_steer(aim.speed <= 0 ? 0 : -controls.steer());
    controls.set_throttle(0);
    controls.set_brake(0.5F);
  }
  return controls;
}

}  // namespace hairpin::ai
