#pragma once

// A `.lap` file, as docs/formats.md describes it.

#include "client/netcode/recorded_lap.hpp"

namespace hairpin::netcode {

inline constexpr int lap_file_version = 1;

Bytes lap_file_of(const RecordedLap& lap);

/// The version that the file's first line gives, or 0 if it has no such line.
std::int64_t version_of_lap_file(ByteView contents);

/// Throws Error, with the cause as a clause, unless this is a sound file of `lap_file_version`.
RecordedLap read_lap_file(ByteView contents);

}  // namespace hairpin::netcode
