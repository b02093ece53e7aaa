#pragma once

#include "core/ai/country_map.hpp"
#include "core/ai/lines.hpp"
#include "core/ai/route.hpp"
#include "core/bodies/car/measure.hpp"

namespace hairpin::ai {

/// A corner that has to be braked for.
struct Corner {
  float braking_point = 0;  ///< m along the road
  float apex = 0;           ///< m along the road, where the car is slowest
  bool to_the_left = false;
};

/// What a driver knows of one course in one car, at one grip. Read-only, so races can share it.
class Guide {
 public:
  /// `grip` is the share of the dry road's. `caps` are as for a Route, and hold in every lane.
  Guide(const track::Road& road, const car::Settings& car, const Lines& lines, float grip = 1,
        std::span<const float> caps = {});
  /// For open country, where there are no lanes. `trail_speeds` has one for each station of the
  /// map's trail. Without a map, it is a guide for an AI that needs none.
  explicit Guide(float grip, std::shared_ptr<const CountryMap> map = {},
                 car::Performance performance = {}, std::vector<float> trail_speeds = {})
      : grip_(grip),
        performance_(std::move(performance)),
        country_(std::move(map)),
        trail_speeds_(std::move(trail_speeds)) {}

  /// Null on a road.
  const CountryMap* country() const { return country_.get(); }
  /// The most that can be done at each station of the trail, in m/s.
  std::span<const float> trail_speeds() const { return trail_speeds_; }

  float grip() const { return grip_; }
  const car::Performance& performance() const { return performance_; }
  bool has(Lane lane) const { return static_cast<std::size_t>(lane) < routes_.size(); }
  const Route& route(Lane lane) const { return routes_[static_cast<std::size_t>(lane)]; }
  const RacingLine& line() const { return route(Lane::racing).line(); }

  /// The offset `shift` to the left of a lane, but no further off the asphalt than the lane is.
  float offset_beside(Lane lane, float distance, float shift) const {
    const auto [index, share] = line().index_at(distance);
    const RacingLine& path = route(lane).line();
    const float offset = glm::mix(path[index].offset, path[index + 1].offset, share);
    return std::clamp(offset + shift, std::min(line()[index].rightmost, offset),
                      std::max(line()[index].leftmost, offset));
  }

  /// The first corner whose apex is not behind `distance`; null if there is none.
  const Corner* next_corner(float distance) const;

 private:
  float grip_;
  car::Performance performance_;
  std::vector<Route> routes_;
  std::vector<Corner> corners_;  ///< By apex.
  std::shared_ptr<const CountryMap> country_;
  std::vector<float> trail_speeds_;
};

}  // namespace hairpin::ai
