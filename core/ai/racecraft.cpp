#include "core/ai/racecraft.hpp"

namespace hairpin::ai {
namespace {

constexpr float side_gap = 0.7F;          // m to keep from a car alongside
constexpr float lane_change_rate = 2.2F;  // m/s
constexpr float steepest_change = 0.3F;   // m across for each metre along
constexpr float crawling = 8;             // m/s, except in a hairpin
constexpr float mirror_range = 45;        // m
constexpr float threat_seconds = 0.5F;    // Behind, for a rival to be worth defending against.
constexpr float defensible_edge = 0.15F;  // The most skill by which a rival may be better, for the
                                          // most aggressive driver to defend.

}  // namespace

Racecraft::Racecraft(const Situation& now) : now_(now), guide_(now.guide), own_(now.own()) {
  const car::Limits limits = guide_.performance().at(std::max(own_.speed, 10.0F));
  const float bend = std::abs(guide_.line().curvature_at(own_.distance));
  const float cornering = std::min(square(own_.speed) * bend / limits.lateral, 0.85F);
  braking_ =
      0.8F * guide_.performance().at(own_.speed / 2).brake * std::sqrt(1 - square(cornering));
  const float horizon = 60 + square(own_.speed) / (1.2F * braking_);
  for (const Sighting& other : now.sightings) {
    const float along = now.road().gap(own_.distance, other.distance);
    if (along >= -mirror_range && along <= horizon && other.solid && &other != &own_) {
      notice(other, along, bend);
    }
  }
}

void Racecraft::notice(const Sighting& other, float along, float bend) {
  const float reach = own_.half_length + other.half_length;
  // A car that is leaving the pits counts as on the road already, unless this one will be past.
  const bool merges_ahead = other.merging_in && !own_.merging_in && !own_.in_pits &&
                            along + (other.speed + 5 - own_.speed) * *other.merging_in > -2 * reach;
  if (other.in_pits != own_.in_pits && !merges_ahead) {
    return;
  }
  // Inside a bend the road is shorter than its centre line.
  const Vec2 apart = other.position - own_.position;
  const float straight =
      std::sqrt(std::max(glm::dot(apart, apart) - square(other.offset - own_.offset), 0.0F));
  const float ahead = std::copysign(std::max(straight, 0.6F * std::abs(along)), along);
  Neighbour& seen = neighbours_.emplace_back(Neighbour{
      &other, other.offset, other.drift, ahead - std::clamp(ahead, -reach, reach), ahead, along,
      own_.half_width + other.half_width + bend * square(other.half_length) / 2, edge_over(other),
      !other.launching && other.speed < crawling &&
          other.speed < 0.3F * guide_.route(Lane::racing).speed_at(other.distance),
      false});
  if (merges_ahead) {
    const Station road = guide_.line().at(other.distance);
    seen.offset = std::clamp(other.offset, road.rightmost + 0.5F, road.leftmost - 0.5F);
    seen.drift = 0;
  }
  seen.is_alongside = is_alongside(seen);
}

int Racecraft::side_of(Lane lane) const {
  if (lane == Lane::pit) {
    return static_cast<int>(now_.road().pit_lane()->side);
  }
  return lane == Lane::racing ? 0 : (lane == Lane::left || lane == Lane::far_left ? 1 : -1);
}

float Racecraft::shift_after(Intent intent, float metres) const {
  const float slope = std::min(lane_change_rate / std::max(own_.speed, 1.0F), steepest_change);
  return approach(intent.shift, 0, slope * metres);
}

float Racecraft::offset_after(Intent intent, float metres) const {
  return guide_.offset_beside(intent.lane, own_.distance + metres, shift_after(intent, metres));
}

/// Under a blue flag, the car that is a lap ahead has the road.
float Racecraft::edge_over(const Sighting& other) const {
  const float laps_ahead = (own_.travelled - other.travelled) / now_.road().length();
  if (std::abs(laps_ahead) > 0.5F && (laps_ahead > 0 ? other : own_).flag == race::Flag::blue) {
    return std::copysign(lapping_edge, laps_ahead);
  }
  return own_.is_ai && other.is_ai ? own_.skill - other.skill : 0;
}

/// Two abreast, both go slowly and hold up all behind, so one of them soon lets the other go: the
/// slower driver once the faster has all but drawn level, and sooner the more it is outclassed; or
/// else the one that is behind and not gaining. Under a yellow flag it is the one that is behind.
bool Racecraft::gives_way_to(const Neighbour& other) const {
  if (other.is_obstacle || other.car->launching || other.gap > 2.5F) {
    return false;
  }
  if (own_.flag == race::Flag::yellow) {
    return other.ahead > 0 && other.car->speed > own_.speed / 2;
  }
  if (other.edge < -worthwhile_edge) {
    // One that is not gaining may be held up by this very car, and the two would slow to a crawl.
    return other.is_alongside && (other.gap >= 0 || (-other.gap <= 3 - 18 * other.edge &&
                                                     other.car->speed > own_.speed + 0.5F));
  }
  return other.edge <= worthwhile_edge && other.ahead > 0 && own_.speed < other.car->speed + 1;
}

/// A car behind counts as soon as it has pulled out, so that the door is not shut on it.
bool Racecraft::is_alongside(const Neighbour& other) const {
  const Sighting& car = *other.car;
  const float closing =
      std::max(other.ahead > 0 ? own_.speed - car.speed : car.speed - own_.speed, 0.0F);
  const bool pulled_out = std::abs(other.offset - own_.offset) > 0.7F * other.clearance;
  float attack = other.edge < -worthwhile_edge || !car.is_ai ? 3 + 0.12F * own_.speed : 0;
  attack = other.edge == -lapping_edge ? lapping_reach : attack;
  const float reach = other.ahead > 0 ? 1 + 0.7F * closing : 0.5F + attack + 1.2F * closing;
  return other.gap == 0 || (pulled_out && std::abs(other.gap) < reach);
}

bool Racecraft::is_threatened() const {
  return std::ranges::none_of(neighbours_, &Neighbour::is_alongside) &&
         std::ranges::any_of(neighbours_, [&](const Neighbour& other) {
           return other.gap < 0 && -other.gap < threat_seconds * own_.speed && other.edge <= 0 &&
                  other.car->speed > 0.9F * own_.speed &&
                  -other.edge <= defensible_edge * now_.entrant().aggression &&
                  std::abs(other.car->travelled - own_.travelled) < now_.road().length() / 2;
         });
}

float Racecraft::speed_to_reach(Lane lane) const {
  float speed = 1e3F;
  for (const Neighbour& other : neighbours_) {
    const float beyond = (other.offset - own_.offset) * static_cast<float>(side_of(lane));
    if (other.is_alongside && !other.is_obstacle && beyond > 0 && beyond < 3 * other.clearance &&
        other.ahead > -own_.half_length) {
      speed = std::min(speed, std::max(0.8F * other.car->speed, own_.speed - 1.5F));
    }
  }
  return speed;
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
    const float lag = error * static_cast<float>(maths::exp(-along / (4 + std::abs(own_.speed))));
    nearest = std::min(nearest, std::abs(offset_after(intent, along) + lag - other.offset));
  }
  // In a tight bend the rear wheels cut inside the path, and the nose swings outside it.
  const float sweep = 1.5F * square(own_.half_length) *
                      std::abs(guide_.route(intent.lane).line().curvature_at(car.distance));
  return nearest - other.clearance - passing_gap - sweep - 0.006F * own_.speed;
}

bool Racecraft::is_in_the_way(const Neighbour& other, Intent intent) const {
  const Sighting& car = *other.car;
  if (other.is_obstacle) {
    return room_past(other, intent) < 0;
  }
  const float soon = std::min(other.gap / std::max(own_.speed - car.speed, 0.5F), 0.7F);
  const float now = own_.offset - other.offset;
  const float later = now + (own_.drift - other.drift) * soon;
  const float planned =
      now + offset_after(intent, own_.speed * soon) - offset_after(intent, 0) - other.drift * soon;
  return std::min({std::abs(now), std::abs(later), std::abs(planned)}) <
             other.clearance + passing_gap ||
         now * later < 0 || now * planned < 0;
}

float Racecraft::safe_speed_behind(const Neighbour& other) const {
  const float its_speed = std::max(other.car->speed, 0.0F);
  // Stopping well short of an obstacle leaves room to steer round it.
  const float margin = (1.2F + 0.1F * own_.speed) * (1.2F - 0.4F * now_.entrant().aggression) +
                       (other.is_obstacle ? 8 * std::max(1 - its_speed / 3, 0.0F) : 0.0F);
  const float room = other.gap - margin;
  return room > 0 ? std::sqrt(square(its_speed) + 2 * braking_ * room) : its_speed + 0.7F * room;
}

float Racecraft::following_speed(Intent intent) const {
  float speed = 1e3F;
  for (const Neighbour& other : neighbours_) {
    if (gives_way_to(other)) {
      speed = std::min(
          speed, std::max({other.car->speed - 2.5F, 0.88F * other.car->speed, own_.speed - 1}));
    }
    if (other.ahead > 0) {
      const float safe = safe_speed_behind(other);
      if (safe < speed && safe < own_.speed + 3 && is_in_the_way(other, intent)) {
        speed = safe;
      }
    }
  }
  return speed;
}

Intent Racecraft::settle(Intent intent, float seconds) const {
  const RacingLine& line = guide_.route(intent.lane).line();
  const float lane_offset = line.offset_at(own_.distance);
  float leftmost = 1e3F;
  float rightmost = -1e3F;
  for (const Neighbour& other : neighbours_) {
    if (!other.is_alongside) {
      continue;
    }
    const float apart = other.clearance + side_gap;
    // Where it is heading, if that is toward this car.
    if (other.offset > own_.offset) {
      leftmost = std::min(leftmost,
                          other.offset - apart + 0.4F * std::min(other.drift - own_.drift, 0.0F));
    } else {
      rightmost = std::max(rightmost,
                           other.offset + apart + 0.4F * std::max(other.drift - own_.drift, 0.0F));
    }
  }
  const float wanted = rightmost <= leftmost ? std::clamp(lane_offset, rightmost, leftmost)
                                             : (leftmost + rightmost) / 2;
  const float present = lane_offset + intent.shift;
  const bool squeezed = present > leftmost || present < rightmost;
  const float rate = std::min(lane_change_rate * (squeezed ? 3.0F : 1.0F),
                              steepest_change * std::max(own_.speed, 3.0F) * (squeezed ? 1.5F : 1));
  // Making room for a rival stops at the edge of the asphalt.
  const float on_road = guide_.offset_beside(intent.lane, own_.distance, wanted - lane_offset);
  const bool off_road =
      std::abs(guide_.offset_beside(intent.lane, own_.distance, intent.shift) - present) > 0.01F;
  intent.shift =
      approach(present, on_road, (off_road ? 3 * lane_change_rate : rate) * seconds) - lane_offset;
  return intent;
}

bool Racecraft::blocked_behind() const {
  return std::ranges::any_of(neighbours_, [&](const Neighbour& other) {
    return other.ahead < 0 && -other.gap < 2 + 2 * std::max(other.car->speed, 0.0F) &&
           std::abs(other.offset - own_.offset) < other.clearance + 1.5F;
  });
}

}  // namespace hairpin::ai
