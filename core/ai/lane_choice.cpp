#include "core/ai/lane_choice.hpp"

namespace hairpin::ai {
namespace {

// Each lane is scored by the speed that it promises for the next few seconds. These costs and
// bonuses are shares of a lane's speed.
constexpr float blocked_lane_cost = 0.5F;
constexpr float blocked_metre_cost = 0.12F;  // So that the least blocked lane is still the best.
constexpr float blocked_path_cost = 0.25F;   // The lane is clear, but not the way into it.
constexpr float slower_driver_cost = 0.13F;  // For following one known to be slower.
constexpr float most_following_cost = 0.25F;
constexpr float present_lane_bonus = 0.01F;
constexpr float racing_lane_bonus = 0.04F;
constexpr float edge_lane_cost = 0.25F;
constexpr float cost_of_a_metre_across = 0.002F;
constexpr float cost_of_a_metre_off_road = 0.25F;
constexpr float cost_of_excess_speed = 3;
constexpr float crowding_cost = 0.6F;

constexpr float safe_excess_speed = 0.02F;
constexpr float tolerated_overhang = 0.5F;  // m

class LaneScorer {
 public:
  explicit LaneScorer(const Racecraft& craft)
      : craft_(craft), now_(craft.situation()), guide_(now_.guide), own_(now_.own()) {}

  Intent choose_lane(Intent intent, std::optional<Lane> wanted) const {
    if (wanted) {
      const Intent candidate = moved_to(intent, *wanted);
      // Those that are bound for the pits queue, rather than go round each other.
      const bool in_pit_queue = intent.lane == Lane::pit && wanted == Lane::pit;
      if (in_pit_queue || (!crowds(*wanted) && blocked_share(candidate) == 0 &&
                           (intent.lane == wanted || excess_speed(*wanted) < safe_excess_speed))) {
        return candidate;
      }
    }
    if (intent.lane == Lane::racing && intent.shift == 0 &&
        std::ranges::none_of(craft_.neighbours(), [&](const Neighbour& other) {
          return other.is_obstacle || other.is_alongside || is_catching(other);
        })) {
      return intent;
    }
    Intent best = intent;
    float best_score = -1e9F;
    for (const Lane lane : road_lanes) {
      const Intent candidate = moved_to(intent, lane);
      if (const float points = score(candidate, intent.lane); points > best_score) {
        best = candidate;
        best_score = points;
      }
    }
    return best;
  }

  Behaviour behaviour(Intent intent) const {
    Behaviour doing = own_.flag == race::Flag::blue ? Behaviour::being_lapped : Behaviour::racing;
    const bool off_line = intent.lane != Lane::racing;
    if (blocked_share({Lane::racing, 0}) > 0) {
      return Behaviour::avoiding;
    }
    for (const Neighbour& other : craft_.neighbours()) {
      if (other.is_alongside && other.ahead <= 0) {
        doing = std::max(doing, Behaviour::leaving_room);
      } else if (other.is_alongside || (off_line && is_catching(other))) {
        doing = std::max(doing, Behaviour::attacking);
      }
    }
    return doing;
  }

 private:
  using Neighbour = Racecraft::Neighbour;

  /// The same place on the road, measured from another lane.
  Intent moved_to(Intent intent, Lane lane) const {
    return {lane, guide_.route(intent.lane).line().offset_at(own_.distance) + intent.shift -
                      guide_.route(lane).line().offset_at(own_.distance)};
  }

  /// Whether taking a lane would squeeze a car alongside.
  bool crowds(Lane lane) const {
    return std::ranges::any_of(craft_.neighbours(), [&](const Neighbour& other) {
      return other.is_alongside && (!other.is_obstacle || other.gap == 0) &&
             (other.offset > own_.offset ? craft_.side_of(lane) >= 0 : craft_.side_of(lane) <= 0);
    });
  }

  /// The share by which the car is too fast to take up a lane.
  float excess_speed(Lane lane) const {
    return std::max(own_.speed / guide_.route(lane).speed_at(own_.distance + 0.3F * own_.speed) - 1,
                    0.0F);
  }

  /// How far a path has to be bent to stay on the road, as its lane swings toward the edge.
  float overhang(Intent intent) const {
    float most = 0;
    for (int step = 1; step <= 6 && intent.shift != 0; ++step) {
      const float stride = 0.4F * std::max(own_.speed, 5.0F);
      const float distance = own_.distance + stride * static_cast<float>(step);
      // The car follows a change of shift about a stride late.
      const float shift = craft_.shift_after(intent, stride * static_cast<float>(step - 1));
      const float unbent = guide_.route(intent.lane).line().offset_at(distance) + shift;
      most = std::max(most, std::abs(unbent - guide_.offset_beside(intent.lane, distance, shift)) -
                                tolerated_overhang);
    }
    return most;
  }

  /// The speed that a lane promises over the next few seconds, with no traffic.
  float free_speed(Lane lane) const {
    constexpr std::array moments{0.4F, 1.2F, 2.0F, 2.8F};  // s
    float slowness = 0;
    for (const float seconds : moments) {
      // Another lane may be faster for a moment, by being longer or by spoiling the next corner.
      const float distance = own_.distance + seconds * std::max(own_.speed, 10.0F);
      slowness += 1 / std::min({guide_.route(lane).speed_at(distance),
                                guide_.route(Lane::racing).speed_at(distance),
                                guide_.performance().top_speed()});
    }
    return now_.pace() * moments.size() / slowness;
  }

  /// The share of its speed that a path loses to stopped and crawling cars.
  float blocked_share(Intent intent) const {
    const float sight = 30 + own_.speed * (2 + own_.speed / (2 * craft_.braking()));
    float share = 0;
    for (const Neighbour& other : craft_.neighbours()) {
      if (other.is_obstacle && other.gap >= 0 && other.gap < sight) {
        const float overlap = std::min(0.2F - craft_.room_past(other, {intent.lane, 0}), 3.5F);
        share = std::max({share, overlap > 0 ? blocked_lane_cost + blocked_metre_cost * overlap : 0,
                          craft_.room_past(other, intent) < 0 ? blocked_path_cost : 0});
      }
    }
    return share;
  }

  /// Whether this car is closing on a rival, or is already as near as it can follow; until then the
  /// slipstream is worth more. An aggressive driver looks for a way past sooner.
  bool is_catching(const Neighbour& other) const {
    const float following =
        other.edge == Racecraft::lapping_edge
            ? Racecraft::lapping_reach
            : (4 + 0.15F * own_.speed) * (0.8F + 0.4F * now_.entrant().aggression);
    return !other.is_obstacle && other.gap > 0 &&
           (other.gap < following + 3 * std::max(own_.speed - other.car->speed, 0.0F) ||
            (other.edge > Racecraft::worthwhile_edge &&
             craft_.safe_speed_behind(other) < own_.speed + 1.5F));
  }

  /// The share of its speed that a lane loses to the rivals in it.
  float held_up_share(Lane lane) const {
    constexpr float foresight = 0.5F;  // s
    float share = 0;
    for (const Neighbour& other : craft_.neighbours()) {
      const Sighting& car = *other.car;
      if (!is_catching(other) ||
          std::abs(guide_.route(lane).line().offset_at(car.distance + foresight * car.speed) -
                   (other.offset + foresight * other.drift)) >=
              other.clearance + Racecraft::passing_gap) {
        continue;
      }
      // It cannot tell how fast it would be behind a player, so it hopes for a little more.
      const float own_speed_there =
          std::min(now_.pace() * std::min(guide_.route(Lane::racing).speed_at(car.distance),
                                          guide_.performance().top_speed()),
                   own_.speed + (car.is_ai ? 0.0F : 5.0F));
      const bool outclassed =
          other.edge > Racecraft::worthwhile_edge && own_.flag != race::Flag::yellow;
      share =
          std::max({share, outclassed ? slower_driver_cost : 0, 1 - car.speed / own_speed_there});
    }
    return std::min(share, most_following_cost);
  }

  float score(Intent candidate, Lane present) const {
    const Lane lane = candidate.lane;
    const float promise =
        free_speed(lane) * (1 - std::max(blocked_share(candidate), held_up_share(lane)));
    const float preference = (lane == present ? 1 + present_lane_bonus : 1) *
                             (lane == Lane::racing ? 1 + racing_lane_bonus : 1) *
                             (at_edge(lane) ? 1 - edge_lane_cost : 1);
    const float ease = (1 - cost_of_a_metre_across * std::abs(candidate.shift) -
                        (lane == present ? 0 : cost_of_excess_speed * excess_speed(lane))) /
                       (1 + cost_of_a_metre_off_road * overhang(candidate));
    return promise * preference * ease - (crowds(lane) ? crowding_cost * own_.speed + 1 : 0);
  }

  const Racecraft& craft_;
  const Situation& now_;
  const Guide& guide_;
  const Sighting& own_;
};

}  // namespace

Intent choose_lane(const Racecraft& craft, Intent intent, std::optional<Lane> wanted) {
  return LaneScorer(craft).choose_lane(intent, wanted);
}

Behaviour behaviour_in_traffic(const Racecraft& craft, Intent intent) {
  return LaneScorer(craft).behaviour(intent);
}

}  // namespace hairpin::ai
