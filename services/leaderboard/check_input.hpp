#pragma once

// What hairpin-replay-check is given on its standard input: a replay, then a FinishedRace with what
// is stored of the race, and then that message's length. Neither process holds the replay whole.

#include <hairpin/v1/leaderboard.pb.h>

#include "core/replay/file_source.hpp"
#include "platform/memory_file.hpp"

namespace hairpin::leaderboard {

struct CheckInput {
  v1::FinishedRace stored;  ///< Without its recording.
  replay::FileSource replay;
};

platform::MemoryFile write_check_input(const v1::FinishedRace& stored,
                                       const replay::FileSource& recording, ByteView track_package);

/// Throws Error if `file` is anything else.
CheckInput read_check_input(const replay::FileSource& file);

}  // namespace hairpin::leaderboard
