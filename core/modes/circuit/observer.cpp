#include "core/modes/circuit/observer.hpp"

namespace hairpin::circuit {
namespace {

constexpr float hard_braking = 4;      // m/s²
constexpr float sliding_angle = 0.5F;  // rad

}  // namespace

bool Observer::take_fixes() {
  const int since_green = race_.tick() - race::countdown_ticks - 1;
  if (since_green % ticks_between_fixes != 0) {
    return false;
  }
  for (int racer = 0; racer < std::ssize(state_.racers); ++racer) {
    Trail& trail = conduct_of(racer).trail;
    const Fix now = fix_of(racer);
    std::shift_right(trail.begin(), trail.end(), 1);
    // The first fix also stands for the time on the grid.
    std::fill_n(trail.begin(), since_green == 0 ? trail.size() : 1, now);
  }
  return true;
}

Fix Observer::fix_of(int racer) const {
  const physics::BodyState& body = race_.state(racer);
  const auto& found = race_.readings(racer).place;
  const track::RoadPlace place =
      found ? *found : road_.project(body.pose.position, race_.standing(racer).progress.segment);
  const track::RoadSection section = road_.section(place);
  // The pit lane is beyond the road's edge too, but it is asphalt.
  const bool off_road =
      std::abs(place.offset) > section.side(place.offset).width + race::track_limit &&
      road_.surface(place) != track::Surface::asphalt;
  const float speed = glm::dot(Vec2(body.velocity), section.forward);
  const float lost = conduct_of(racer).trail.front().speed - speed;
  return {
      .distance = place.distance,
      .offset = place.offset,
      .speed = speed,
      .braking = race_.body(racer).gauges().brake > 0.2F || lost * fixes_a_second > hard_braking,
      .sliding = body.slide_angle() > sliding_angle,
      .off_road = off_road,
      .ghost = body.ghost};
}

bool Observer::is_racing(int racer) const {
  return !race_.standing(racer).out() && race_.status(racer).wrecked_at == 0;
}

float Observer::lead_of(int ahead, int behind, int age) const {
  return road_.gap(conduct_of(behind).trail.at(age).distance,
                   conduct_of(ahead).trail.at(age).distance);
}

bool Observer::happened_within(std::int32_t tick, int seconds) const {
  return tick > 0 && race_.tick() - tick < seconds * physics::ticks_per_second;
}

bool Observer::was_hit(int racer, int seconds) const {
  const Contact& contact = conduct_of(racer).contact;
  return happened_within(contact.tick, seconds) &&
         (!contact.answers_for_it || contact.cause == race::Cause::unclear);
}

}  // namespace hairpin::circuit
