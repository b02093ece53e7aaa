#include "core/ai/pit_stop.hpp"

namespace hairpin::ai {
namespace {

using track::PitLane;

constexpr float approach_length = 480;  // m before the wall
constexpr float blend_length = 80;      // m after the exit, along the edge of the road
constexpr float swerve_length = 12;     // m in which it goes between the fast lane and its box
constexpr float swerve_speed = 6;       // m/s
constexpr float pit_braking = 5;        // m/s²
constexpr float queue_gap = 2;          // m
/// A repair pays if the damage, times the metres still to race, comes to this.
constexpr float worth_repairing = 4000;
constexpr float least_damage_to_repair = 0.25F;

/// From 0 to 1 as `share` does, level at both ends.
float swerve(float share) {
  return (1 - maths::cos(pi * std::clamp(share, 0.0F, 1.0F))) / 2;
}

float speed_to_stop_in(float metres, float then = 0) {
  return metres > 0 ? std::sqrt(square(then) + 2 * pit_braking * metres) : then;
}

bool box_is_taken(const Situation& now, const PitLane& lane) {
  return std::ranges::any_of(now.sightings, [&](const Sighting& other) {
    return &other != &now.own() && other.solid && other.in_pits &&
           other.offset * lane.side > lane.fast_lane() + 1 &&
           std::abs(now.road().into_pit_lane(other.distance) - lane.box_of(now.racer)) <
               PitLane::box_pitch / 2;
  });
}

bool fast_lane_is_busy(const Situation& now, const PitLane& lane) {
  return std::ranges::any_of(now.sightings, [&](const Sighting& other) {
    const float ahead = now.road().gap(now.own().distance, other.distance);
    const bool moving = other.speed > 0.5F;
    return &other != &now.own() && other.solid && other.offset * lane.side > lane.wall &&
           (moving || other.offset * lane.side < lane.box_row() - 1) && ahead < 5 &&
           -ahead < (moving ? 12 + 1.5F * other.speed : 3.5F);
  });
}

}  // namespace

PitStop::Phase PitStop::reason_to_come_in(const Situation& now, float into) const {
  const race::Course course = now.race.course();
  const float to_go =
      static_cast<float>(now.race.settings().lap_limit()) * course.event.gates.back() -
      now.own().travelled - (now.road().pit_lane()->wall_end() - into);
  const float damage = now.car().damage;
  if (to_go < 0) {
    return Phase::racing;
  }
  if (called_ || (damage > least_damage_to_repair && damage * to_go > worth_repairing)) {
    return Phase::to_the_box;
  }
  return now.standing().drive_throughs > 0 ? Phase::driving_through : Phase::racing;
}

void PitStop::update(const Situation& now, Intent intent) {
  const track::Road& road = now.road();
  if (!road.pit_lane()) {
    return;
  }
  const PitLane& lane = *road.pit_lane();
  const Sighting& own = now.own();
  const float into = road.into_pit_lane(own.distance);
  const float approach =
      std::max(lane.wall_start() - approach_length, (lane.length() - road.length()) / 2);
  const float box = lane.box_of(now.racer);
  if (phase_ == Phase::racing) {
    if (own.in_pits) {
      phase_ = now.car().damage > 0 && into < box - swerve_length ? Phase::to_the_box
                                                                  : Phase::driving_through;
    } else if (into >= approach && into < 0.75F * approach) {
      phase_ = reason_to_come_in(now, into);
    }
    return;
  }
  const bool lined_up = intent.lane == Lane::pit && std::abs(intent.shift) < 2.5F;
  const bool missed_the_entry =
      !own.in_pits && into > 0.3F * lane.apron && into < lane.wall_end() - 1 &&
      (!lined_up || (into > lane.wall_start() && own.offset * lane.side < lane.wall));
  if (missed_the_entry ||
      into > std::min(lane.length() + blend_length, (lane.length() + road.length()) / 2 - 5)) {
    phase_ = Phase::racing;
  } else if (phase_ == Phase::to_the_box &&
             (now.standing().pit.serviced || into > box + PitLane::box_length / 2)) {
    called_ = called_ && !now.standing().pit.serviced;
    phase_ = Phase::from_the_box;
  }
}

float PitStop::path(const Situation& now, float into) const {
  const PitLane& lane = *now.road().pit_lane();
  const float past_box = into - lane.box_of(now.racer);
  float share = 0;
  if (phase_ == Phase::to_the_box) {
    share = swerve((past_box + 1) / swerve_length + 1);
  } else if (phase_ == Phase::from_the_box) {
    share = 1 - swerve(past_box / swerve_length);
  }
  return glm::mix(lane.fast_lane(), lane.box_row(), share);
}

float PitStop::queueing_speed(const Situation& now) const {
  const PitLane& lane = *now.road().pit_lane();
  const Sighting& own = now.own();
  float speed = 1e3F;
  for (const Sighting& other : now.sightings) {
    const float ahead = now.road().gap(own.distance, other.distance);
    if (!own.solid || !other.solid || ahead <= 0 || !(other.in_pits || other.merging_in)) {
      continue;
    }
    const float aside =
        std::abs(other.offset * lane.side - path(now, now.road().into_pit_lane(other.distance)));
    const float gap = ahead - own.half_length - other.half_length;
    const bool pulling_out = gap > 0 && other.speed > 0.3F && other.drift * lane.side < -0.05F;
    if (aside < own.half_width + other.half_width + 0.2F || pulling_out || other.merging_in) {
      const float room = gap - queue_gap - 0.2F * own.speed;
      speed = std::min(speed,
                       speed_to_stop_in(room, std::max(other.speed + std::min(room, 0.0F), 0.0F)));
    }
  }
  return speed;
}

Aim PitStop::aim(const Situation& now) const {
  const track::Road& road = now.road();
  const PitLane& lane = *road.pit_lane();
  const Sighting& own = now.own();
  const float into = road.into_pit_lane(own.distance);
  const float to_box = lane.box_of(now.racer) - into;

  float speed = std::min(now.guide.route(Lane::pit).speed_at(own.distance), queueing_speed(now));
  if (phase_ == Phase::to_the_box) {
    speed = std::min({speed, speed_to_stop_in(to_box - swerve_length - 3, swerve_speed),
                      speed_to_stop_in(to_box - 0.5F)});
    if (own.solid && to_box > swerve_length && box_is_taken(now, lane)) {
      speed = std::min(speed, speed_to_stop_in(to_box - swerve_length - 4));
    }
  } else if (phase_ == Phase::from_the_box && -to_box < swerve_length) {
    const bool held = own.speed < 0.5F && -to_box < 1.5F && fast_lane_is_busy(now, lane);
    speed = std::min(speed, held ? 0 : swerve_speed);
  }

  const auto point = [&](float ahead) {
    return Vec2(road.section(own.distance + ahead).point(lane.side * path(now, into + ahead)));
  };
  const Vec2 target = point(3 + 0.35F * own.speed);
  const float lead = 0.12F * own.speed;
  const float bend = curvature(point(lead - 2), point(lead), point(lead + 2)) +
                     bend_toward(now.car(), target) -
                     arc_to(point(0), glm::normalize(point(1) - point(-1)), target);
  return {bend, speed, speed < own.speed - 0.3F ? -pit_braking : 0};
}

}  // namespace hairpin::ai
