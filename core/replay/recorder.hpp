#pragma once

#include "core/replay/segment.hpp"
#include "core/rules/results.hpp"

namespace hairpin::replay {

/// The slow half of recording: it encodes and compresses, on any thread.
class ReplayWriter {
 public:
  explicit ReplayWriter(const rules::RaceSettings& settings);

  /// Carries on from another's `file` and `checksum`.
  ReplayWriter(Bytes file, Bytes checksum)
      : file_(std::move(file)), encoder_(std::move(checksum)) {}

  void append(const RawSegment& raw);

  const Bytes& file() const { return file_; }
  const Bytes& checksum() const { return encoder_.checksum(); }

  /// The recording. It lacks the track: see `with_track`.
  Bytes finish(const std::vector<rules::Result>& results) &&;

 private:
  Bytes file_;
  SegmentEncoder encoder_;
};

/// Steps a race, and writes it down as it goes.
class Recorder {
 public:
  /// `race` must not have been stepped yet.
  explicit Recorder(const rules::Race& race) : segment_(race), file_(race.settings()) {}

  /// `race.step(inputs)`, recorded.
  std::span<const rules::RaceEvent> step(rules::Race& race, std::span<const rules::Input> inputs);

  /// The recording, with the results as they stand. It lacks the track: see `with_track`.
  Bytes finish(const rules::Race& race) &&;

 private:
  void flush(const rules::Race& race);

  SegmentWriter segment_;
  RawSegment cut_;
  ReplayWriter file_;
};

}  // namespace hairpin::replay
