#include "core/ai/driver.hpp"

namespace hairpin::ai {
namespace {

constexpr int ticks_before_reversing = 150;
constexpr int ticks_of_reversing = 100;
constexpr int ticks_before_reset = 480;
constexpr float side_room = 0.7F;  // m between two cars side by side

struct Intent {
  float offset;  ///< m left of the centre line
  float speed;   ///< m/s
};

/// Goes round slower cars where there is room, and follows them where there is none.
Intent allow_for_traffic(const rules::Race& race, int racer, const Guide& guide, Intent intent) {
  const track::RoadPlace& place = *race.readings(racer).place;
  const Station station = guide.line().at(place.distance);
  const Vec3 size = race.car_settings(racer).size;
  const float speed = race.car(racer).speed();
  const float clear = size.y + side_room;
  float leftmost = station.leftmost;
  float rightmost = station.rightmost;
  for (int other = 0; other < race.racer_count(); ++other) {
    const auto& there = race.readings(other).place;
    if (other == racer || !there || race.car(other).ghost) {
      continue;
    }
    const float gap = race.track().road.gap(place.distance, there->distance);
    const float its_speed = std::max(race.car(other).forward_speed(), 0.0F);
    if (gap < -size.x - 1 || gap > size.x + 4 + 2.5F * std::max(speed - its_speed, 0.0F)) {
      continue;
    }
    bool pass_on_left = place.offset > there->offset;
    if (gap > size.x) {
      const bool fits_left = there->offset + clear < station.leftmost;
      const bool fits_right = there->offset - clear > station.rightmost;
      pass_on_left = fits_left == fits_right ? pass_on_left : fits_left;
    }
    if (gap > size.x / 2 && std::abs(place.offset - there->offset) < size.y + side_room / 2) {
      const float room = gap - size.x - 1.5F;
      const float braking = 0.4F * guide.grip_at(speed);
      intent.speed =
          std::min(intent.speed,
                   room > 0 ? std::sqrt(square(its_speed) + 2 * braking * room) : its_speed + room);
    }
    if (pass_on_left) {
      rightmost = std::max(rightmost, std::min(there->offset + clear, station.leftmost));
    } else {
      leftmost = std::min(leftmost, std::max(there->offset - clear, station.rightmost));
    }
  }
  intent.offset = rightmost <= leftmost ? std::clamp(intent.offset, rightmost, leftmost)
                                        : (leftmost + rightmost) / 2;
  return intent;
}

/// The curvature of the arc that leaves `from` along `heading` and passes through `to`.
float arc_to(Vec2 from, Vec2 heading, Vec2 to) {
  const Vec2 chord = to - from;
  return 2 * cross(heading, chord) / std::max(glm::dot(chord, chord), 1.0F);
}

/// Pure pursuit, less what it would give from the line itself, so that it does not cut corners.
float steer_along(const rules::Race& race, int racer, const Guide& guide, float shift) {
  const sim::CarState& car = race.car(racer);
  const sim::CarSettings& settings = race.car_settings(racer);
  const float distance = race.readings(racer).place->distance;
  const float speed = std::max(car.forward_speed(), 3.0F);
  const auto shifted = [&](const Station& station) {
    const float offset = std::clamp(station.offset + shift, station.rightmost, station.leftmost);
    return Vec2(station.position) + left_of(station.heading) * (offset - station.offset);
  };
  const Station here = guide.line().at(distance);
  const Station aim = guide.line().at(distance + 5 + 0.45F * speed);
  const Vec2 position(car.pose.position);
  const Vec2 course = glm::normalize(Vec2(car.velocity + 2.0F * car.pose.forward()) + 1e-6F);
  if (glm::dot(Vec2(car.pose.forward()), shifted(aim) - position) < 0) {
    return cross(Vec2(car.pose.forward()), shifted(aim) - position) > 0 ? 1 : -1;
  }
  const float bend = guide.line().at(distance + 0.12F * speed).curvature +
                     arc_to(position, course, shifted(aim)) -
                     arc_to(Vec2(here.position), here.heading, Vec2(aim.position));
  const float most = 1.1F * guide.grip_at(speed) / square(speed);
  const float wanted = std::clamp(bend, -most, most);
  const float yaw_error = wanted * speed - car.angular_velocity.z;
  const float angle =
      std::atan(settings.wheelbase() * wanted) + 0.025F * wanted / most + 0.25F * yaw_error;
  return angle / settings.steering_lock;
}

/// Stuck means no progress, whether or not the car is moving.
void watch_progress(const rules::Race& race, int racer, DriverMemory& memory) {
  const auto& place = race.readings(racer).place;
  const float gained = place ? race.track().road.gap(memory.furthest, place->distance) : 0;
  const bool progressed = std::abs(gained) > 50 || gained > 3;
  if (!race.started() || race.standing(racer).reset_ticks > 0 ||
      (progressed && !race.standing(racer).progress.off_course)) {
    memory.furthest = place ? place->distance : 0;
    memory.stuck_ticks = 0;
  } else {
    ++memory.stuck_ticks;
  }
}

}  // namespace

sim::Controls drive(const rules::Race& race, int racer, const Guide& guide, DriverMemory& memory) {
  sim::Controls controls = sim::Controls::assisted();
  controls.set(sim::Button::steering_assist, false);
  watch_progress(race, racer, memory);
  const auto& place = race.readings(racer).place;
  controls.set(sim::Button::reset, memory.stuck_ticks > ticks_before_reset);
  if (!place) {
    return controls;
  }

  const float speed = race.car(racer).forward_speed();
  const Station station = guide.line().at(place->distance);
  if (!race.started()) {
    memory.shift = place->offset - station.offset;
  }
  const float off_line = std::min(std::abs(place->offset - station.offset) / 5, 1.0F);
  const float pace =
      glm::mix(0.76F, 0.96F, race.settings().entrants[racer].skill) - 0.08F * off_line;
  const Intent intent = allow_for_traffic(
      race, racer, guide, {station.offset, pace * guide.speed_at(place->distance + 0.2F * speed)});
  memory.shift = approach(memory.shift, intent.offset - station.offset, 2.5F * sim::tick_seconds);

  const float steer = steer_along(race, racer, guide, memory.shift);
  const int reversing_for = memory.stuck_ticks - ticks_before_reversing;
  if (reversing_for > 0 && reversing_for < ticks_of_reversing) {
    controls.set_steer(-steer);
    controls.set_brake(0.6F);
    return controls;
  }
  controls.set_steer(steer);
  const float wanted = std::max(intent.speed, 1.5F);
  controls.set_throttle(0.3F + 0.6F * (wanted - speed));
  controls.set_brake(0.4F * (speed - wanted - 0.5F));
  return controls;
}

}  // namespace hairpin::ai
