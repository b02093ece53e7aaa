#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/track/road.hpp"

namespace hairpin::ai {

/// The part of the road that a line may use. Two cars in `left` and `right` have room side by side,
/// and the far lanes go round what blocks the middle. `pit` keeps to one side, and goes through the
/// pit lane.
enum class Lane : std::uint8_t { racing, left, right, far_left, far_right, pit };

/// These put two wheels off the asphalt.
constexpr bool at_edge(Lane lane) {
  return lane == Lane::far_left || lane == Lane::far_right;
}

inline constexpr std::array road_lanes{Lane::racing, Lane::left, Lane::right, Lane::far_left,
                                       Lane::far_right};

/// Whether the track's author meant this note for the lane.
constexpr bool is_about(const track::LineNote& note, Lane lane) {
  return static_cast<int>(note.line) == static_cast<int>(lane);
}

struct Station {
  Vec3 position{0};
  float offset = 0;     ///< m left of the centre line
  float leftmost = 0;   ///< The largest offset within the lane.
  float rightmost = 0;  ///< The smallest.
  Vec2 heading{1, 0};
  float curvature = 0;  ///< 1/m, positive to the left
  float step = 0;       ///< m to the next station
};

/// A line along a road, as stations that are evenly spaced by distance along the centre line.
class RacingLine {
 public:
  /// The line within `lane` that bends least, for a car `car_width` wide, by way of the road's
  /// notes.
  RacingLine(const track::Road& road, float car_width, Lane lane);

  /// The line with these offsets, one for each station.
  RacingLine(const track::Road& road, float car_width, Lane lane, std::span<const float> offsets);

  const std::vector<Station>& stations() const { return stations_; }
  int size() const { return static_cast<int>(stations_.size()); }
  bool closed() const { return closed_; }

  /// `index` taken round the lap, or held at the ends of an open road.
  int wrap(int index) const {
    if (index >= 0 && index < size()) {
      return index;
    }
    return closed_ ? (index % size() + size()) % size() : std::clamp(index, 0, size() - 1);
  }
  const Station& operator[](int index) const { return stations_[wrap(index)]; }

  /// The station behind a distance along the road, and how far that is toward the next, 0 to 1.
  std::pair<int, float> index_at(float distance) const {
    const float exact = distance / spacing_;
    const int whole = static_cast<int>(exact) - (exact < 0 ? 1 : 0);
    return {wrap(whole), exact - static_cast<float>(whole)};
  }
  int nearest_station(float distance) const { return index_at(distance + spacing_ / 2).first; }
  float distance_of(int index) const { return spacing_ * static_cast<float>(index); }

  Station at(float distance) const;
  float offset_at(float distance) const { return between_stations(distance, &Station::offset); }
  float curvature_at(float distance) const {
    return between_stations(distance, &Station::curvature);
  }

  /// On the smooth curve from station `index`, `share` of the way to the next.
  glm::dvec2 point_after(int index, double share) const;

 private:
  /// Makes the stations, with their bounds. Returns the road at each.
  std::vector<track::RoadSection> lay_out(const track::Road& road, float car_width, Lane lane);
  /// Gives the stations near one the whole road, but for those that are pinned.
  void widen_about(int index, const std::vector<track::RoadSection>& sections, float car_width,
                   const std::vector<Station>& unpinned);
  void pass_through(const std::vector<track::RoadSection>& sections,
                    std::span<const float> offsets);

  float between_stations(float distance, float Station::*field) const {
    const auto [index, share] = index_at(distance);
    return glm::mix(stations_[index].*field, (*this)[index + 1].*field, share);
  }

  std::vector<Station> stations_;
  float spacing_ = 0;
  bool closed_;
};

}  // namespace hairpin::ai
