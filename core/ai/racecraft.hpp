#pragma once

// Driving among other cars: how much room to leave, and when to back off.

#include <boost/container/static_vector.hpp>

#include "core/ai/behaviour.hpp"
#include "core/ai/situation.hpp"

namespace hairpin::ai {

/// The path that a driver means to take: a lane, and how far to the left of it the car still is.
struct Intent {
  Lane lane = Lane::racing;
  float shift = 0;  ///< m

  static void fields(auto& self, auto& visit) { visit(self.lane, self.shift); }
};

/// One driver's view of the cars near it on the road, at one moment.
class Racecraft {
 public:
  explicit Racecraft(const Situation& now);

  /// `intent` some `seconds` later: nearer to its lane, but never nearer to a car alongside.
  Intent settle(Intent intent, float seconds) const;

  /// The fastest that is safe behind the cars in the way of `intent`, in m/s.
  float following_speed(Intent intent) const;

  /// The speed at which the car drops behind any that keeps it from `lane`, in m/s.
  float speed_to_reach(Lane lane) const;

  /// Whether a rival that can be held off is close behind, and has not yet pulled out.
  bool is_threatened() const;

  /// Whether any car is close behind, so that reversing would hit it.
  bool blocked_behind() const;

  // The rest is for choosing a lane.
  static constexpr float passing_gap = 0.35F;  ///< m by which a path must miss a car to be clear
  /// The least edge in skill that is worth a pass. With less, it would take too long.
  static constexpr float worthwhile_edge = 0.04F;

  static constexpr float lapping_edge = 2;    ///< More than any of skill.
  static constexpr float lapping_reach = 30;  ///< m within which a lapped car makes way

  struct Neighbour {
    const Sighting* car;
    float offset;      ///< m: where it is or, for one that is leaving the pits, where it will be
    float drift;       ///< m/s to the left, in the same way
    float gap;         ///< m between bumpers: positive ahead, negative behind, 0 side by side
    float ahead;       ///< m between centres
    float along;       ///< The same, measured on the centre line.
    float clearance;   ///< m between centres, across the road, at which the two would just touch
    float edge;        ///< How much better this driver is than that one; 0 if it is not known.
    bool is_obstacle;  ///< Stopped or crawling, and so not a rival.
    bool is_alongside;
  };

  std::span<const Neighbour> neighbours() const { return {neighbours_.data(), neighbours_.size()}; }
  const Situation& situation() const { return now_; }
  float braking() const { return braking_; }

  /// How far to the left of its lane the car will still be, some `metres` on.
  float shift_after(Intent intent, float metres) const;
  float safe_speed_behind(const Neighbour& other) const;
  float room_past(const Neighbour& other, Intent intent) const;
  int side_of(Lane lane) const;  ///< 1 for the left, -1 for the right, and 0 for the racing line.

 private:
  void notice(const Sighting& other, float along, float bend);
  float edge_over(const Sighting& other) const;
  bool is_alongside(const Neighbour& other) const;
  bool gives_way_to(const Neighbour& other) const;
  float offset_after(Intent intent, float metres) const;
  bool is_in_the_way(const Neighbour& other, Intent intent) const;

  const Situation& now_;
  const Guide& guide_;
  const Sighting& own_;
  float braking_;  ///< m/s² that can be counted on
  boost::container::static_vector<Neighbour, race::max_racers> neighbours_;
};

}  // namespace hairpin::ai
