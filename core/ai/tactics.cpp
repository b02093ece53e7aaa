#include "core/ai/tactics.hpp"

#include "core/maths/random.hpp"

namespace hairpin::ai {
namespace {

// A defensive move is made on the straight, never under braking.
constexpr float earliest_defence = 4;        // s before the braking point
constexpr float latest_defence = 1.5F;       // s
constexpr float worst_mistake_rate = 0.15F;  // For each corner. Pressure doubles it.
constexpr float parking_verge = 3.4F;        // m
constexpr float parking_length = 60;         // m

/// A random number from 0 to 1. It is the same for one driver, corner and lap however often it is
/// asked.
float luck(const Situation& now, const Corner& corner, Behaviour about) {
  const float apex = now.own().travelled + now.road().wrap(corner.apex - now.own().distance);
  const auto lap =
      static_cast<std::uint64_t>(std::lround((apex - corner.apex) / now.road().length()));
  std::uint64_t seed = now.race.settings().seed;
  for (const std::uint64_t part :
       {lap, static_cast<std::uint64_t>(corner.apex), static_cast<std::uint64_t>(now.racer),
        static_cast<std::uint64_t>(about)}) {
    seed = Random(seed).next() + part;
  }
  return Random(seed).uniform();
}

}  // namespace

Tactic choose_tactic(const Situation& now, const Racecraft& craft, Tactic tactic) {
  const Sighting& own = now.own();
  if (now.car().damage >= 1 && own.is_ai) {
    return tactic.behaviour == Behaviour::retiring
               ? tactic
               : Tactic{Behaviour::retiring, own.offset > 0 ? Lane::left : Lane::right, 0};
  }
  if (own.launching || own.flag == race::Flag::yellow || own.flag == race::Flag::blue) {
    return {};
  }
  if (tactic.behaviour != Behaviour::racing && now.road().gap(own.distance, tactic.until) > 0) {
    return tactic;
  }
  const Corner* corner = now.guide.next_corner(own.distance);
  if (corner == nullptr) {
    return {};
  }
  const float seconds =
      now.road().gap(own.distance, corner->braking_point) / std::max(own.speed, 1.0F);
  if (seconds < 0 || seconds > earliest_defence) {
    return {};
  }
  const bool threatened = craft.is_threatened();
  if (seconds > latest_defence) {
    const bool defends =
        threatened && luck(now, *corner, Behaviour::defending) < now.entrant().aggression;
    return defends ? Tactic{Behaviour::defending, corner->to_the_left ? Lane::left : Lane::right,
                            corner->apex}
                   : Tactic{};
  }
  const float mistake_rate =
      worst_mistake_rate * now.entrant().mistakes * (1 - own.skill) * (threatened ? 2.0F : 1.0F);
  return luck(now, *corner, Behaviour::running_wide) < mistake_rate
             ? Tactic{Behaviour::running_wide, corner->to_the_left ? Lane::right : Lane::left,
                      corner->apex}
             : Tactic{};
}

float caution(const Situation& now, Tactic tactic) {
  if (tactic.behaviour == Behaviour::retiring) {
    return 0.6F;
  }
  if (tactic.behaviour == Behaviour::running_wide) {
    return 0.9F;
  }
  const race::Flag flag = now.own().flag;
  return flag == race::Flag::yellow || flag == race::Flag::blue ? 0.92F : 1;
}

std::optional<float> parking_offset(const Situation& now, Tactic tactic) {
  const track::Road& road = now.road();
  const float side = tactic.lane == Lane::left ? 1 : -1;
  const float distance = now.own().distance;
  const float width = road.section(distance).side(side).width;
  // Once it is on the grass it stays there.
  const bool committed = now.own().offset * side > width;
  for (const float ahead : {0.0F, parking_length / 2, parking_length}) {
    const track::RoadSide verge = road.section(distance + ahead).side(side);
    const auto& pits = road.pit_lane();
    if ((verge.barrier - verge.width < parking_verge && !(committed && ahead > 0)) ||
        (pits && pits->side == side && pits->paved(road.into_pit_lane(distance + ahead)) > 0)) {
      return std::nullopt;
    }
  }
  return side * (width + parking_verge - 1.3F);
}

}  // namespace hairpin::ai
