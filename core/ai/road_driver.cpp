#include "core/ai/road_driver.hpp"

#include "core/ai/lane_choice.hpp"
#include "core/ai/sensors.hpp"
#include "core/maths/random.hpp"

namespace hairpin::ai {
namespace {

// A driver steers in every tick, but looks round and plans less often.
constexpr int ticks_between_looks = 2;
constexpr int ticks_between_plans = 6;
constexpr float sector_length = 24;      // m
constexpr float timid_throttle = 0.78F;  // The most that a driver with no skill uses.
constexpr float parking_speed = 9;       // m/s

bool has_seen_the_light(const Situation& now) {
  const float reaction = 0.18F + 0.15F * (1 - now.entrant().skill) +
                         Random(now.race.settings().seed * 64ULL + now.racer).uniform(0, 0.08F);
  return now.race.seconds() >= reaction;
}

/// Pure pursuit, less what it would give from the lane itself, so that it does not cut corners.
/// Unless it `may_leave` the asphalt, a path beside the lane is bent to stay on it.
float bend_to_follow(const Situation& now, Intent intent, bool may_leave) {
  const RacingLine& line = now.guide.route(intent.lane).line();
  const float distance = now.own().distance;
  const float speed = std::max(now.car().forward_speed(), 0.0F);
  const float there = distance + 4.5F + 0.42F * speed;
  const Station here = line.at(distance);
  const Station ahead = line.at(there);
  const auto beside = [](const Station& station, float shift) {
    return Vec2(station.position) + left_of(station.heading) * shift;
  };
  const float on_asphalt = now.guide.offset_beside(intent.lane, there, intent.shift) - ahead.offset;
  const float bend = line.curvature_at(distance + 0.1F * speed);
  return bend / std::max(1 - bend * intent.shift, 0.5F) +
         bend_toward(now.car(), beside(ahead, may_leave ? intent.shift : on_asphalt)) -
         arc_to(beside(here, intent.shift), here.heading, beside(ahead, intent.shift));
}

float planned_speed(const Route& route, DriverKind kind, float distance) {
  if (kind != DriverKind::sector) {
    return route.speed_at(distance);
  }
  const float start = std::floor(distance / sector_length) * sector_length;
  return std::min({route.speed_at(start), route.speed_at(start + sector_length / 2),
                   route.speed_at(start + sector_length)});
}

Aim aim_along_lane(const Situation& now, const DriverMemory& memory) {
  const Sighting& own = now.own();
  const Route& route = now.guide.route(memory.intent.lane);
  const float speed = std::max(now.car().forward_speed(), 1.0F);
  const float pace = now.pace() * caution(now, memory.tactic);
  // Off its line, it does not know the limit so well, and goes partly by the lane that it is in.
  const float off_line = own.offset - route.line().offset_at(own.distance);
  const float share = pace * (1 - 0.025F * std::clamp(std::abs(off_line) - 0.8F, 0.0F, 4.0F));
  const float astray = glm::smoothstep(0.8F, 2.5F, std::abs(off_line));
  const Route& beside = now.guide.route(off_line > 0 ? Lane::left : Lane::right);
  const float flat_out =
      now.guide.performance().top_speed() * (pace + 2 * std::max(pace - 0.93F, 0.0F));
  const auto speed_in = [&](float seconds) {
    const float there = own.distance + seconds * speed;
    const float planned = planned_speed(route, memory.kind, there);
    const float possible =
        astray > 0 ? glm::mix(planned, std::min(planned, beside.speed_at(there)), astray) : planned;
    return std::min(
        {share * possible, flat_out,
         memory.pit_stop.under_way() ? now.guide.route(Lane::pit).speed_at(there) : flat_out});
  };
  const float wanted = speed_in(0);
  return {bend_to_follow(now, memory.intent, memory.tactic.behaviour == Behaviour::retiring),
          wanted, (speed_in(0.2F) - wanted) / 0.2F};
}

void slow_to(Aim& aim, float speed) {
  if (speed < aim.speed) {
    aim = {aim.bend, speed, std::min(aim.acceleration, 0.0F)};
  }
}

std::optional<Lane> wanted_lane(const DriverMemory& memory) {
  if (memory.pit_stop.under_way()) {
    return Lane::pit;
  }
  return memory.tactic.behaviour == Behaviour::racing ? std::nullopt
                                                      : std::optional(memory.tactic.lane);
}

/// Slows in its lane, and only then takes to the grass.
Aim aim_to_park(const Situation& now, DriverMemory& memory, float offset) {
  const Sighting& own = now.own();
  const float lane_offset = now.guide.route(memory.intent.lane).line().offset_at(own.distance);
  if (own.speed < parking_speed + 2) {
    memory.intent.shift = offset - lane_offset;
  }
  Aim aim = aim_along_lane(now, memory);
  const bool is_there = (own.offset - offset) * std::copysign(1.0F, offset) > -0.4F;
  slow_to(aim, is_there ? 0 : std::max(parking_speed, own.speed - 1.5F));
  return aim;
}

void mind_the_traffic(const Situation& now, bool spun, DriverMemory& memory) {
  const Racecraft craft(now);
  const bool pitting = memory.pit_stop.under_way();
  if ((now.race.tick() + now.racer) % ticks_between_plans == 0) {
    memory.tactic = pitting ? Tactic{} : choose_tactic(now, craft, memory.tactic);
    memory.intent = choose_lane(craft, memory.intent, wanted_lane(memory));
    memory.behaviour =
        std::max({behaviour_in_traffic(craft, memory.intent), memory.tactic.behaviour,
                  spun ? Behaviour::rejoining : Behaviour::racing,
                  pitting ? Behaviour::pitting : Behaviour::racing});
  }
  memory.intent = craft.settle(memory.intent, ticks_between_looks * physics::tick_seconds);
  memory.traffic_speed = craft.following_speed(memory.intent);
  if (pitting) {
    memory.traffic_speed = std::min({memory.traffic_speed, memory.pit_stop.queueing_speed(now),
                                     craft.speed_to_reach(Lane::pit)});
  }
}

Aim aim_on_the_road(const Situation& now, DriverMemory& memory) {
  const Sighting& own = now.own();
  const track::RoadPlace& place = *now.race.readings(now.racer).place;
  const bool pitting = memory.pit_stop.under_way();
  const bool spun = glm::dot(course_of(now.car()), own.road_forward) < 0.5F;
  const bool by_rays = (memory.kind == DriverKind::sensor && !pitting) ||
                       (memory.kind != DriverKind::sector && spun);

  // A car that is not where it meant to be starts again from where it is.
  const float off_lane =
      own.offset - now.guide.route(memory.intent.lane).line().offset_at(own.distance);
  if (by_rays || !now.race.started() || std::abs(off_lane - memory.intent.shift) > 3) {
    memory.intent.shift = off_lane;
  }
  if ((now.race.tick() + now.racer) % ticks_between_looks == 0) {
    mind_the_traffic(now, spun, memory);
  }

  const auto parking = memory.tactic.behaviour == Behaviour::retiring
                           ? parking_offset(now, memory.tactic)
                           : std::nullopt;
  Aim aim;
  if (parking) {
    aim = aim_to_park(now, memory, *parking);
  } else if (by_rays) {
    aim = aim_by_rays(now.road(), place, now.car(), now.guide.performance());
    aim.speed *= now.pace() * caution(now, memory.tactic);
  } else {
    aim = aim_along_lane(now, memory);
  }
  slow_to(aim, memory.traffic_speed);
  memory.waiting = (pitting || parking) && aim.speed < 1;
  return aim;
}

float grip_under(const Situation& now) {
  track::RoadPlace place = *now.race.readings(now.racer).place;
  float grip = 0;
  for (const float side : {-0.8F, 0.8F}) {
    place.offset = now.own().offset + side * now.own().half_width;
    grip += track::traits(now.road().surface(place)).grip / 2;
  }
  return grip;
}

}  // namespace

car::Controls drive(const Situation& now, DriverMemory& memory) {
  car::Controls controls = car::Controls::assisted();
  if (now.standing().out()) {
    memory.behaviour = Behaviour::done;
    return controls;
  }
  memory.recovery.watch(now, memory.waiting);
  if (!now.race.readings(now.racer).place || memory.recovery.wants_reset()) {
    memory.behaviour = Behaviour::rejoining;
    memory.waiting = false;
    controls.set(car::Button::reset, memory.recovery.wants_reset());
    return controls;
  }

  memory.pit_stop.update(now, memory.intent);
  Aim aim;
  if (now.own().in_pits) {
    aim = memory.pit_stop.aim(now);
    memory.intent = {Lane::pit, 0};
    memory.traffic_speed = aim.speed;
    memory.behaviour = Behaviour::pitting;
    memory.waiting = aim.speed < 1;
  } else {
    aim = aim_on_the_road(now, memory);
  }
  if (!has_seen_the_light(now)) {
    aim = {aim.bend, 0, 0};
    memory.behaviour = Behaviour::starting;
  }

  controls = handle(now.body.settings(), now.guide.performance(), now.car(), grip_under(now), aim);
  controls.set_throttle(
      std::min(controls.throttle(), glm::mix(timid_throttle, 1.0F, now.own().skill)));
  if (memory.recovery.wants_reverse() && !Racecraft(now).blocked_behind()) {
    memory.behaviour = Behaviour::reversing;
    memory.waiting = false;
    controls.set(car::Button::handbrake, false);
    controls.set_steer(aim.speed <= 0 ? 0 : -controls.steer());
    controls.set_throttle(0);
    controls.set_brake(0.5F);
  }
  return controls;
}

}  // namespace hairpin::ai
