#pragma once

// A few seconds of a race.

#include <vector>

#include "core/race/race.hpp"

namespace hairpin::replay {

inline constexpr int ticks_per_frame = 6;
inline constexpr int max_segment_ticks = 20 * physics::ticks_per_second;
/// Well past the end of the longest race.
inline constexpr int max_tick = 8 * 3600 * physics::ticks_per_second;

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

/// A sample as a file holds it: each figure is a whole number of steps.
using Readings = std::array<std::int32_t, 16>;

inline constexpr int rotation_steps = 8192;

/// How finely samples are kept. The inputs and checksums are exact in either case.
enum class Precision : std::uint8_t {
  fine,    ///< To 0.1 mm, for telemetry.
  coarse,  ///< To 5 mm, which is finer than players see each other in a race. For a server's disk.
};

/// The number of steps that each reading is a multiple of.
Readings grain_of(Precision precision);

constexpr std::int64_t nearest_grains(std::int64_t steps, std::int64_t grain) {
  return (steps + (steps < 0 ? -grain : grain) / 2) / grain;
}

Readings to_readings(const Sample& sample);
Readings rounded(Readings readings, Precision precision);
Sample from_readings(const Readings& readings);

struct Frame {
  int tick = 0;
  std::vector<Sample> racers;

  bool operator==(const Frame&) const = default;
};

/// A fact of the scene, from a tick on.
struct Change {
  std::int32_t tick = 0;
  race::NumberedFact to;

  bool operator==(const Change&) const = default;
};

/// All that it takes to watch a stretch of a race.
struct Motion {
  std::vector<Frame> frames;  ///< `ticks_per_frame` apart.
  std::vector<race::RaceEvent> events;
  std::vector<Change> changes = {};

  bool operator==(const Motion&) const = default;
};

struct InputRun {
  std::int32_t first_tick = 0;
  std::uint8_t control_bytes = 0;   ///< How many bytes of each input's controls are kept.
  std::vector<race::Input> inputs;  ///< Tick by tick, and racer by racer within a tick.

  bool operator==(const InputRun&) const = default;
};

/// One that is only to be watched, such as a ghost's or one of version 1, has only its motion.
struct Segment {
  Motion motion;
  InputRun run = {};
  /// Of the checksum before it, these inputs, and the race's state after them.
  Bytes checksum = {};
  Precision precision = Precision::fine;

  bool operator==(const Segment&) const = default;
};

/// How much of a segment to decode.
enum class Detail {
  events,  ///< Its events and changes, who drove, and the ticks of its frames. This is quick.
  all,     ///< Its samples and controls too.
};

}  // namespace hairpin::replay
