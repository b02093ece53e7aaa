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

/// Makes the map of one event. It decodes no image but the height map, and that only for open
/// country.
TrackMap map_of(const track::TrackFiles& files, std::string_view event_name);

/// Appends the point's x and y.
void add_point(google::protobuf::RepeatedField<float>& points, Vec3 point);

}  // namespace hairpin::leaderboard
