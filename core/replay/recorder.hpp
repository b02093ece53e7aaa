#pragma once

#include <optional>

#include "core/race/results.hpp"
#include "core/replay/header.hpp"
#include "core/replay/segment_codec.hpp"
#include "core/replay/segment_writer.hpp"

namespace hairpin::replay {

/// The slow half of recording: it encodes and compresses, on any thread.
class ReplayWriter {
 public:
  explicit ReplayWriter(const Header& header);

  /// Carries on from another's `file` and `checksum`.
  ReplayWriter(int racers, Bytes file, Bytes checksum)
      : racers_(racers), file_(std::move(file)), checksum_(std::move(checksum)), encoder_(racers) {}

  /// Segments must come in order. Throws Error for one that `SegmentEncoder` refuses.
  void append(const Segment& segment);
  void append(const RawSegment& raw, Precision precision) {
    append(seal(raw, checksum_, precision));
  }

  /// Until `finish`, it only ever grows at its end.
  const Bytes& file() const { return file_; }
  const Bytes& checksum() const { return checksum_; }

  /// Replaces the header, which names those who took vacant seats only once the session is over.
  /// Nothing but `finish` may follow.
  void rewrite_header(const Header& header);

  /// Gives up the recording, with its index and its results. It lacks the track: see `with_track`.
  Bytes finish(const std::optional<std::vector<race::Result>>& results);

 private:
  int racers_;
  Bytes file_;
  Bytes checksum_;
  SegmentEncoder encoder_;
};

/// Steps a race, and writes it down as it goes.
class Recorder {
 public:
  /// `race` must not have been stepped yet.
  explicit Recorder(const race::Race& race) : segment_(race), file_(Header{race.settings()}) {}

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
