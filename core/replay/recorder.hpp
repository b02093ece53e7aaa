#pragma once

#include "core/race/results.hpp"
#include "core/replay/segment.hpp"

namespace hairpin::replay {

/// The slow half of recording: it encodes and compresses, on any thread.
class ReplayWriter {
 public:
  explicit ReplayWriter(const race::Settings& settings);

  /// Carries on from another's `file` and `checksum`.
  ReplayWriter(Bytes file, Bytes checksum)
      : file_(std::move(file)), encoder_(std::move(checksum)) {}

  void append(const RawSegment& raw);

  const Bytes& file() const { return file_; }
  const Bytes& checksum() const { return encoder_.checksum(); }

  /// The recording. It lacks the track: see `with_track`.
  Bytes finish(const std::vector<race::Result>& results) &&;

 private:
  Bytes file_;
  SegmentEncoder encoder_;
};

/// Steps a race, and writes it down as it goes.
class Recorder {
 public:
  /// `race` must not have been stepped yet.
  explicit Recorder(const race::Race& race) : segment_(race), file_(race.settings()) {}

  /// `race.step(inputs)`, recorded.
  std::span<const race::RaceEvent> step(race::Race& race, std::span<const race::Input> inputs);

  /// The recording, with the results as they stand. It lacks the track: see `with_track`.
  Bytes finish(const race::Race& race) &&;

 private:
  void flush(const race::Race& race);

  SegmentWriter segment_;
  RawSegment cut_;
  ReplayWriter file_;
};

}  // namespace hairpin::replay
