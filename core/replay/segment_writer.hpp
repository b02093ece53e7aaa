#pragma once

// Gathering a race's ticks into segments. Recording and verifying both do it.

#include <span>

#include "core/replay/segment.hpp"

namespace hairpin::replay {

inline constexpr int ticks_per_segment = 5 * physics::ticks_per_second;

/// A segment as it is gathered.
struct RawSegment {
  RawSegment() = default;
  /// Reserves room for a little more than `ticks_per_segment` of this race.
  explicit RawSegment(const race::Race& race);

  InputRun run;
  std::vector<race::RaceEvent> events;
  int first_frame_tick = 0;
  std::vector<Readings> readings;  ///< By frame, and then by racer.
  std::vector<Change> changes;
  int racers = 0;
  Bytes state;  ///< A save of the race at the segment's end.
};

/// The segment as a replay gives it back. `last_checksum` is that of the segment before, if any.
Segment seal(const RawSegment& raw, ByteView last_checksum, Precision precision);

/// Gathers ticks, cheaply enough for the simulation thread.
class SegmentWriter {
 public:
  explicit SegmentWriter(const race::Race& race);

  /// Call after each step, with what went in and what came out.
  void add(const race::Race& race, std::span<const race::Input> inputs,
           std::span<const race::RaceEvent> events);

  int ticks_held(const race::Race& race) const { return race.tick() - raw_.run.first_tick; }

  /// Puts all since the last cut in `out`, and takes its storage in exchange, so nothing is
  /// allocated.
  void cut(const race::Race& race, RawSegment& out);

 private:
  void add_frame(const race::Race& race);
  void add_changes(const race::Race& race);

  RawSegment raw_;
  std::vector<race::Fact> facts_;  ///< As they were last written.
};

}  // namespace hairpin::replay
