#pragma once

#include "core/base/bytes.hpp"
#include "core/race/race.hpp"

namespace hairpin::replay {

/// What a replay says of its race before it starts. The defaults are this release's.
struct Header {
  race::Settings settings;
  std::uint32_t physics_version = physics::version;
  int ticks_per_second = physics::ticks_per_second;
  int green_tick = race::countdown_ticks;

  int racer_count() const { return static_cast<int>(settings.entrants.size()); }

  /// Seconds since the green light.
  double seconds_at(int tick) const {
    return (static_cast<double>(tick) - green_tick) / ticks_per_second;
  }
};

/// The contents of a header chunk.
Bytes write_header(const Header& header);

/// Throws Error, naming `source`, for malformed contents.
Header read_header(ByteView contents, const std::string& source);

}  // namespace hairpin::replay
