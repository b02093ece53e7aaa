#pragma once

// A few seconds of a race, as the contents of one inputs chunk and one motion chunk.

#include <span>
#include <vector>

#include "core/race/race.hpp"
#include "core/replay/input_run.hpp"

namespace hairpin::replay {

inline constexpr int ticks_per_frame = 6;

/// One racer at one moment. It needs no physics to show, so it plays in any later release.
struct Sample {
  glm::dvec3 position{0};
  Quat rotation{1, 0, 0, 0};
  float speed = 0;        ///< m/s
  float steer_angle = 0;  ///< rad
  float throttle = 0;
  float brake = 0;
  float rpm = 0;
  int gear = 0;
  int lap = 0;  ///< From 1.
  int place = 0;
  bool finished = false;  ///< It has finished or retired.

  bool operator==(const Sample&) const = default;
};

struct Frame {
  int tick = 0;
  std::vector<Sample> racers;
};

/// A fact of the scene, from a tick on.
struct Change {
  std::int32_t tick = 0;
  race::NumberedFact to;

  bool operator==(const Change&) const = default;
};

/// Its frames stand alone, so each is a point to seek to.
struct Motion {
  std::vector<Frame> frames;
  std::vector<race::RaceEvent> events;
  std::vector<Change> changes = {};
};

struct Segment {
  Bytes inputs;
  Bytes motion;
};

inline constexpr int ticks_per_segment = 5 * physics::ticks_per_second;

/// A segment as it is gathered.
struct RawSegment {
  RawSegment() = default;
  /// Reserves room for a little more than `ticks_per_segment` of this race.
  explicit RawSegment(const race::Race& race);

  InputRun run;
  std::vector<race::RaceEvent> events;
  std::int32_t first_frame_tick = 0;
  std::vector<std::int32_t> readings;  ///< By frame, then racer, then channel.
  std::vector<Change> changes;
  int racers = 0;
  std::size_t control_bytes = 0;
  Bytes state;  ///< A save of the race at the segment's end.
};

/// Gathers ticks, cheaply enough for the simulation thread.
class SegmentWriter {
 public:
  /// For a race that is under way, `first_frame_tick` is that of its last segment.
  explicit SegmentWriter(const race::Race& race, int first_frame_tick = 0);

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

/// Turns one race's raw segments, in order, into bytes. Recording and verifying both use it.
class SegmentEncoder {
 public:
  /// For a race that is under way, pass the checksum of its last segment.
  explicit SegmentEncoder(Bytes checksum = {}) : checksum_(std::move(checksum)) {}

  Segment encode(const RawSegment& raw);
  const Bytes& checksum() const { return checksum_; }

 private:
  Bytes checksum_;
};

/// Throws Error for malformed contents.
Motion read_motion(ByteView contents, int racers);
/// The events alone, which is much quicker.
std::vector<race::RaceEvent> read_events(ByteView contents);

}  // namespace hairpin::replay
