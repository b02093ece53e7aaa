#include "core/ai/racecraft.hpp"

namespace hairpin::ai {
namespace {

constexpr float side_gap = 0.7F;          // m to keep from a car alongside
constexpr float passing_gap = 0.35F;      // m by which a path must miss a car to be clear of it
constexpr float lane_change_rate = 2.2F;  // m/s
constexpr float steepest_change = 0.3F;   // m across for each metre along
constexpr float worthwhile_edge = 0.04F;  // Of skill. With less, a pass would take too long.
constexpr float crawling = 8;             // m/s, except in a hairpin

int side_of(Lane lane) {
  return lane == Lane::racing ? 0 : (lane == Lane::left || lane == Lane::far_left ? 1 : -1);
}

}  // namespace

Racecraft::Racecraft(const track::Road& road, const Guide& guide,
                     std::span<const Sighting> sightings, int racer, float pace)
    : guide_(guide), own_(sightings[racer]), pace_(pace) {
  const sim::Limits limits = guide.performance().at(std::max(own_.speed, 10.0F));
  const float bend = std::abs(guide.line().at(own_.distance).curvature);
  const float cornering = std::min(square(own_.speed) * bend / limits.lateral, 0.85F);
  braking_ = 0.8F * guide.performance().at(own_.speed / 2).brake * std::sqrt(1 - square(cornering));
  const float horizon = 60 + square(own_.speed) / (1.2F * braking_);
  for (const Sighting& other : sightings) {
    const float along = road.gap(own_.distance, other.distance);
    if (&other == &own_ || !other.solid || along < -45 || along > horizon) {
      continue;
    }
    // Inside a bend the road is shorter than its centre line.
    const Vec2 apart = other.position - own_.position;
    const float straight =
        std::sqrt(std::max(glm::dot(apart, apart) - square(other.offset - own_.offset), 0.0F));
    const float ahead = std::copysign(std::max(straight, 0.6F * std::abs(along)), along);
    const float reach = own_.half_length + other.half_length;
    neighbours_[count_++] = {
        &other,
        ahead - std::clamp(ahead, -reach, reach),
        ahead,
        along,
        !other.launching &&
            other.speed <
                std::min(crawling, 0.3F * guide.route(Lane::racing).speed_at(other.distance)),
        own_.half_width + other.half_width + bend * square(other.half_length) / 2};
  }
}

Intent Racecraft::moved_to(Intent intent, Lane lane) const {
  return {lane, offset_after(intent, 0) - guide_.route(lane).line().offset_at(own_.distance)};
}

float Racecraft::offset_after(Intent intent, float metres) const {
  const float slope = std::min(lane_change_rate / std::max(own_.speed, 1.0F), steepest_change);
  return guide_.route(intent.lane).line().offset_at(own_.distance + metres) +
         approach(intent.shift, 0, slope * metres);
}

float Racecraft::edge_over(const Neighbour& other) const {
  return own_.form && other.car->form ? *own_.form - *other.car->form : 0;
}

/// Two abreast, both go slowly and hold up all behind, so one of them soon lets the other go: the
/// slower driver once the faster has all but drawn level, or else the one that is behind and not
/// gaining.
bool Racecraft::gives_way_to(const Neighbour& other) const {
  if (other.is_obstacle || other.car->launching || other.gap > 2.5F) {
    return false;
  }
  if (edge_over(other) < -worthwhile_edge) {
    return other.gap >= -3.5F && is_alongside(other);
  }
  return edge_over(other) <= worthwhile_edge && other.ahead > 0 &&
         own_.speed < other.car->speed + 1;
}

/// A car behind counts as soon as it has pulled out, so that the door is not shut on it.
bool Racecraft::is_alongside(const Neighbour& other) const {
  const Sighting& car = *other.car;
  const float closing =
      std::max(other.ahead > 0 ? own_.speed - car.speed : car.speed - own_.speed, 0.0F);
  const bool pulled_out = std::abs(car.offset - own_.offset) > 0.7F * other.clearance;
  const float attack =
      edge_over(other) < -worthwhile_edge || !car.form ? 3 + 0.12F * own_.speed : 0;
  const float reach = other.ahead > 0 ? 1 + 0.7F * closing : 0.5F + attack + 1.2F * closing;
  return other.gap == 0 || (pulled_out && std::abs(other.gap) < reach);
}

/// Metres to spare beside a car that is stopped or crawling; negative if the path is too close.
float Racecraft::room_past(const Neighbour& other, Intent intent) const {
  const Sighting& car = *other.car;
  const float seconds_to_reach = other.gap / std::max(own_.speed - car.speed, 0.5F);
  const float at = other.along + std::max(car.speed, 0.0F) * std::min(seconds_to_reach, 4.0F);
  const float reach = own_.half_length + car.half_length;
  // The car is some way off the path that it means to take, and will be for a moment yet.
  const float error = own_.offset - offset_after(intent, 0);
  float nearest = 1e9F;
  for (const float along :
       {std::max(at - reach, 0.0F), std::max(at, 0.0F), std::max(at + reach, 0.0F)}) {
    const float lag = error * std::exp(-along / (4 + std::abs(own_.speed)));
    nearest = std::min(nearest, std::abs(offset_after(intent, along) + lag - car.offset));
  }
  // In a tight bend the rear wheels cut inside the path, and the nose swings outside it.
  const float sweep = 1.5F * square(own_.half_length) *
                      std::abs(guide_.route(intent.lane).line().at(car.distance).curvature);
  return nearest - other.clearance - passing_gap - sweep - 0.006F * own_.speed;
}

bool Racecraft::is_in_the_way(const Neighbour& other, Intent intent) const {
  const Sighting& car = *other.car;
  if (other.is_obstacle) {
    return room_past(other, intent) < 0;
  }
  const float soon = std::min(other.gap / std::max(own_.speed - car.speed, 0.5F), 0.7F);
  const float now = own_.offset - car.offset;
  const float later = now + (own_.drift - car.drift) * soon;
  const float planned =
      now + offset_after(intent, own_.speed * soon) - offset_after(intent, 0) - car.drift * soon;
  return std::min({std::abs(now), std::abs(later), std::abs(planned)}) <
             other.clearance + passing_gap ||
         now * later < 0 || now * planned < 0;
}

/// The least and the greatest offset of any lane.
std::pair<float, float> Racecraft::road_at(float distance) const {
  return {guide_.route(Lane::far_right).line().offset_at(distance),
          guide_.route(Lane::far_left).line().offset_at(distance)};
}

/// How far a path would leave the road. One does that runs beside its lane as the lane swings wide.
float Racecraft::overhang(Intent intent) const {
  float most = 0;
  for (int step = 1; step <= 4 && intent.shift != 0; ++step) {
    const float metres = 0.6F * static_cast<float>(step) * std::max(own_.speed, 5.0F);
    const auto [right, left] = road_at(own_.distance + metres);
    const float offset = offset_after(intent, metres);
    most = std::max({most, offset - left, right - offset});
  }
  return most;
}

float Racecraft::following_speed(Intent intent) const {
  float speed = 1e3F;
  for (const Neighbour& other : neighbours()) {
    if (gives_way_to(other)) {
      speed = std::min(
          speed, std::max({other.car->speed - 2.5F, 0.88F * other.car->speed, own_.speed - 1}));
    }
    if (other.ahead <= 0) {
      continue;
    }
    const float its_speed = std::max(other.car->speed, 0.0F);
    // Stopping well short of an obstacle leaves room to steer round it.
    const float margin = 1.2F + 0.1F * own_.speed +
                         (other.is_obstacle ? 8 * std::max(1 - its_speed / 3, 0.0F) : 0.0F);
    const float room = other.gap - margin;
    const float safe =
        room > 0 ? std::sqrt(square(its_speed) + 2 * braking_ * room) : its_speed + 0.7F * room;
    if (safe < speed && safe < own_.speed + 3 && is_in_the_way(other, intent)) {
      speed = safe;
    }
  }
  return speed;
}

/// Roughly the speed that a lane will allow over the next few seconds.
float Racecraft::promise(Intent intent) const {
  const Route& route = guide_.route(intent.lane);
  const float top = guide_.performance().top_speed();
  float slowness = 0;
  for (const float seconds : {0.4F, 1.2F, 2.0F, 2.8F}) {
    // Another lane may be faster for a moment, by being longer or by spoiling the next corner.
    const float distance = own_.distance + seconds * std::max(own_.speed, 10.0F);
    slowness += 1 / std::min({route.speed_at(distance),
                              guide_.route(Lane::racing).speed_at(distance), top});
  }
  const float free = pace_ * 4 / slowness;
  float held_up = 0;
  for (const Neighbour& other : neighbours()) {
    const Sighting& car = *other.car;
    if (other.gap < 0 || (other.gap == 0 && !other.is_obstacle)) {
      continue;
    }
    if (other.is_obstacle) {
      if (other.gap < 30 + own_.speed * (2 + own_.speed / (2 * braking_))) {
        // Where no lane is clear, the least blocked is still the best.
        const float lane_room = room_past(other, {intent.lane, 0}) - 0.2F;
        const float blocked = lane_room < 0 ? 0.5F - 0.12F * std::max(lane_room, -3.5F) : 0;
        held_up = std::max({held_up, blocked, room_past(other, intent) < 0 ? 0.25F : 0.0F});
      }
      continue;
    }
    // It is in the way if it is catching up, or already as close as it can follow.
    const float closing = own_.speed - car.speed;
    if (other.gap > 4 + 0.22F * own_.speed + 3 * std::max(closing, 0.0F)) {
      continue;
    }
    const float there = other.along + 0.5F * car.speed;
    const float its_offset = car.offset + 0.5F * car.drift;
    if (std::abs(route.line().offset_at(own_.distance + there) - its_offset) <
        other.clearance + passing_gap) {
      const float own_pace_there =
          pace_ * std::min(guide_.route(Lane::racing).speed_at(car.distance), top);
      const float slower_by =
          edge_over(other) > worthwhile_edge
              ? 0.13F
              : 1 - car.speed / std::min(own_pace_there, own_.speed + (car.form ? 0.0F : 5.0F));
      held_up = std::max(held_up, std::clamp(slower_by, 0.0F, 0.25F));
    }
  }
  return free * (1 - held_up);
}

Intent Racecraft::choose_lane(Intent intent) const {
  bool car_on_left = false;
  bool car_on_right = false;
  for (const Neighbour& other : neighbours()) {
    if (is_alongside(other) && (!other.is_obstacle || other.gap == 0)) {
      (other.car->offset > own_.offset ? car_on_left : car_on_right) = true;
    }
  }
  Intent best = intent;
  float best_score = -1e9F;
  for (const Lane lane : all_lanes) {
    const Intent candidate = moved_to(intent, lane);
    const bool crowds = (car_on_left && side_of(lane) >= 0) || (car_on_right && side_of(lane) <= 0);
    const float too_fast = std::max(
        own_.speed / guide_.route(lane).speed_at(own_.distance + 0.3F * own_.speed) - 1, 0.0F);

    float score = promise(candidate) * (1 - 0.002F * std::abs(candidate.shift) -
                                        (lane == intent.lane ? 0 : 3 * too_fast));
    score *= (lane == intent.lane ? 1.01F : 1) * (lane == Lane::racing ? 1.04F : 1) *
             (at_edge(lane) ? 0.75F : 1);
    score *= 1 / (1 + 0.25F * overhang(candidate));
    score -= crowds ? 0.6F * own_.speed + 1 : 0;
    if (score > best_score) {
      best = candidate;
      best_score = score;
    }
  }
  return best;
}

Intent Racecraft::settle(Intent intent) const {
  const RacingLine& line = guide_.route(intent.lane).line();
  const float lane_offset = line.offset_at(own_.distance);
  float leftmost = 1e3F;
  float rightmost = -1e3F;
  for (const Neighbour& other : neighbours()) {
    if (!is_alongside(other)) {
      continue;
    }
    const Sighting& car = *other.car;
    const float apart = other.clearance + side_gap;
    // Where it is heading, if that is toward this car.
    if (car.offset > own_.offset) {
      leftmost =
          std::min(leftmost, car.offset - apart + 0.4F * std::min(car.drift - own_.drift, 0.0F));
    } else {
      rightmost =
          std::max(rightmost, car.offset + apart + 0.4F * std::max(car.drift - own_.drift, 0.0F));
    }
  }
  const float wanted = rightmost <= leftmost ? std::clamp(lane_offset, rightmost, leftmost)
                                             : (leftmost + rightmost) / 2;
  const float present = lane_offset + intent.shift;
  const bool squeezed = present > leftmost || present < rightmost;
  const float rate = std::min(lane_change_rate * (squeezed ? 3.0F : 1.0F),
                              steepest_change * std::max(own_.speed, 3.0F) * (squeezed ? 1.5F : 1));
  const auto [right, left] = road_at(own_.distance);
  // Making room for a rival stops at the edge of the asphalt.
  const Station asphalt = guide_.line().at(own_.distance);
  const float on_road = std::clamp(wanted, std::min(asphalt.rightmost, lane_offset),
                                   std::max(asphalt.leftmost, lane_offset));
  const bool off_road = present < right || present > left;
  intent.shift =
      approach(present, on_road, (off_road ? 3 * lane_change_rate : rate) * sim::tick_seconds) -
      lane_offset;
  return intent;
}

bool Racecraft::blocked_behind() const {
  return std::ranges::any_of(neighbours(), [&](const Neighbour& other) {
    return other.ahead < 0 && -other.gap < 2 + 2 * std::max(other.car->speed, 0.0F) &&
           std::abs(other.car->offset - own_.offset) < other.clearance + 1.5F;
  });
}

}  // namespace hairpin::ai
