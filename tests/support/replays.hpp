#pragma once

#include "core/replay/recorder.hpp"
#include "core/replay/replay.hpp"

namespace hairpin::test {

inline std::vector<replay::Segment> segments_of(const replay::Replay& replay) {
  std::vector<replay::Segment> segments;
  replay.for_each_segment(replay::Detail::all,
                          [&](const replay::Segment& segment) { segments.push_back(segment); });
  return segments;
}

/// A sound recording with the header and results of `replay`, and these segments.
inline Bytes recording_of(const replay::Replay& replay,
                          const std::vector<replay::Segment>& segments) {
  replay::ReplayWriter writer(replay);
  for (const replay::Segment& segment : segments) {
    writer.append(segment);
  }
  return writer.finish(replay.results);
}

}  // namespace hairpin::test
