#pragma once

#include <optional>
#include <vector>

#include "core/track/nav_grid.hpp"

namespace hairpin::ai {

/// A smooth way over open country, from an event's grid through each of its checkpoints.
class Trail {
 public:
  static constexpr float spacing = 4;  ///< m, seen from above

  struct Point {
    Vec3 position{0};
    Vec2 heading{1, 0};
    float room = 0;  ///< m that one may stray to either side
  };

  /// Each leg is found by A*.
  Trail(const track::Track& track, const track::Event& event, const track::NavGrid& grid);

  int size() const { return static_cast<int>(points_.size()); }
  /// A station past either end gives that end.
  const Point& operator[](int station) const { return points_[std::clamp(station, 0, size() - 1)]; }

  /// The point `metres` on from a station, and up to `shift` to the left as there is room.
  Vec2 beside(int station, float metres, float shift) const;

  /// The station nearest a checkpoint. Before the first is 0, and after the last is the end.
  int station_of(int checkpoint) const;
  int nearest(Vec2 place, int first, int last) const;

  /// 1/m: positive to the left, and positive in a dip.
  float bend_at(int station) const;
  float dip_at(int station) const;

 private:
  void measure_room(const track::Event& event, const track::NavGrid& grid);

  std::vector<Point> points_;
  std::vector<int> stations_;
};

/// What a body can do along a trail.
struct TrailLimits {
  float lateral = 0;  ///< m/s²
  float brake = 0;    ///< m/s²
  float crest = 0;    ///< g that its springs or knees can take over a crest
  float dip = 0;      ///< g that they can take in a dip
  float (*grip_on)(track::Surface surface) = nullptr;  ///< Multiplies `lateral` and `brake`.
};

/// The fastest that a body can go at each station, with time to slow for what comes after. Empty
/// if there is no trail.
std::vector<float> trail_speeds(const std::optional<Trail>& course, const track::Track& track,
                                const TrailLimits& limits);

}  // namespace hairpin::ai
