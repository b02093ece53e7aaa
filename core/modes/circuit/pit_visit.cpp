#include "core/modes/circuit/pit_visit.hpp"

#include <utility>

#include "core/physics/time_step.hpp"

namespace hairpin::circuit {
namespace {

constexpr float speed_tolerance = kmh(3);

bool stands_in_box(const track::PitLane& lane, int racer, float into, float offset, float speed) {
  return speed < 0.5F && std::abs(into - lane.box_of(racer)) < track::PitLane::box_length / 2 &&
         std::abs(offset * lane.side - lane.box_row()) < track::PitLane::box_width / 2;
}

}  // namespace

PitNews follow_visit(race::PitVisit& visit, const track::Road& road, int racer,
                     const car::State& car, const std::optional<track::RoadPlace>& place) {
  const track::PitLane& lane = *road.pit_lane();
  const float into = place ? road.into_pit_lane(place->distance) : 0;
  if (!place || !road.in_pits(*place)) {
    const race::PitVisit ended = std::exchange(visit, {});
    return ended.from_entry && into > lane.wall_end() && !ended.sped && !ended.serviced
               ? PitNews::drove_through
               : PitNews::none;
  }
  if (!std::exchange(visit.under_way, true)) {
    visit.from_entry = into < lane.wall_start() + track::PitLane::box_margin;
  }
  if (car.speed() > lane.speed_limit + speed_tolerance && !std::exchange(visit.sped, true)) {
    return PitNews::speeding;
  }
  if (visit.serviced || !stands_in_box(lane, racer, into, place->offset, car.speed())) {
    visit.box_ticks = 0;
    return PitNews::none;
  }
  visit.serviced = ++visit.box_ticks >= service_ticks(car.damage);
  return visit.serviced ? PitNews::serviced : PitNews::none;
}

int service_ticks(float damage) {
  return static_cast<int>((2.5F + 7.5F * damage) * physics::ticks_per_second);
}

car::Controls limited(car::Controls controls, const car::State& car, float speed_limit) {
  const float spare = speed_limit - car.speed();
  const float most_drive = std::clamp(spare, 0.0F, 1.0F);
  const float least_brake = std::clamp(-spare, 0.0F, 0.3F);  // For a lane that runs downhill.
  const bool reversing = car.gear < 0;                       // The pedals change places in reverse.
  const float throttle = controls.throttle();
  const float brake = controls.brake();
  controls.set_throttle(reversing ? throttle : std::min(throttle, most_drive));
  controls.set_brake(reversing ? std::min(brake, most_drive) : std::max(brake, least_brake));
  return controls;
}

int unserved_penalty_ms(const track::Road& road) {
  const auto& lane = road.pit_lane();
  const float in_lane = lane ? (lane->wall_end() - lane->wall_start()) / lane->speed_limit : 0;
  return 1000 * (10 + static_cast<int>(in_lane));
}

}  // namespace hairpin::circuit
