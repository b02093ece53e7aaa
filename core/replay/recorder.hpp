#pragma once

#include "core/replay/segment.hpp"

namespace hairpin::replay {

/// Steps a race, and writes it down as it goes.
class Recorder {
 public:
  /// `race` must not have been stepped yet.
  explicit Recorder(const rules::Race& race);

  /// `race.step(inputs)`, recorded.
  std::span<const rules::RaceEvent> step(rules::Race& race, std::span<const rules::Input> inputs);

  /// The recording, with the results as they stand. It lacks the track: see `with_track`.
  Bytes finish(const rules::Race& race) &&;

 private:
  void flush(const rules::Race& race);

  Bytes file_;
  SegmentWriter segment_;
};

}  // namespace hairpin::replay
