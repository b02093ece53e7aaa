#pragma once

// Driving among other cars: which lane to take, how much room to leave, and when to back off.

#include <span>

#include "core/ai/guide.hpp"
#include "core/ai/traffic.hpp"

namespace hairpin::ai {

/// The path that a driver means to take: a lane, and how far to the left of it the car still is.
struct Intent {
  Lane lane = Lane::racing;
  float shift = 0;  ///< m

  static void fields(auto& self, auto& visit) { visit(self.lane, self.shift); }
};

/// One driver's view of the cars near it, for one tick.
class Racecraft {
 public:
  /// `pace` is the share of each route's speed that this driver goes at.
  Racecraft(const track::Road& road, const Guide& guide, std::span<const Sighting> sightings,
            int racer, float pace);

  /// `intent`, in the lane that promises most. A car alongside is always left its side of the road.
  Intent choose_lane(Intent intent) const;

  /// `intent` a tick later: nearer to its lane, but never nearer to a car alongside.
  Intent settle(Intent intent) const;

  /// The fastest that is safe behind the cars in the way of `intent`, in m/s.
  float following_speed(Intent intent) const;

  /// Whether any car is close behind, so that reversing would hit it.
  bool blocked_behind() const;

 private:
  struct Neighbour {
    const Sighting* car;
    float gap;         ///< m between bumpers: positive ahead, negative behind, 0 side by side
    float ahead;       ///< m between centres
    float along;       ///< The same, measured on the centre line.
    bool is_obstacle;  ///< Stopped or crawling, and so not a rival.
    float clearance;   ///< m between centres, across the road, at which the two would just touch
  };

  std::span<const Neighbour> neighbours() const { return {neighbours_.data(), count_}; }
  Intent moved_to(Intent intent, Lane lane) const;
  float offset_after(Intent intent, float metres) const;
  /// How much better this driver is than the other; 0 if that is not known.
  float edge_over(const Neighbour& other) const;
  bool gives_way_to(const Neighbour& other) const;
  bool is_alongside(const Neighbour& other) const;
  bool is_in_the_way(const Neighbour& other, Intent intent) const;
  float room_past(const Neighbour& other, Intent intent) const;
  std::pair<float, float> road_at(float distance) const;
  float overhang(Intent intent) const;
  float promise(Intent intent) const;

  const Guide& guide_;
  const Sighting& own_;
  float pace_;
  float braking_;  ///< m/s² that can be counted on
  std::array<Neighbour, rules::max_racers> neighbours_;
  std::size_t count_ = 0;
};

}  // namespace hairpin::ai
