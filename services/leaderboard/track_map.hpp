#pragma once

#include <hairpin/v1/leaderboard.pb.h>

#include "core/track/track_format.hpp"

namespace hairpin::leaderboard {

/// As much of a track as it takes to draw a race in one of its events, and to measure a lap.
struct TrackMap {
  track::Road road;  ///< Empty in open country.
  track::Event event;
  v1::TrackOutline outline;

  /// Roughly how much memory it takes.
  std::size_t bytes() const;
};

/// Of the track's images it decodes only the heights, and those only in open country.
TrackMap map_of(const track::TrackFiles& files, std::string_view event_name);

/// Adds its x and its y.
void add_point(google::protobuf::RepeatedField<float>& points, Vec3 point);

}  // namespace hairpin::leaderboard
