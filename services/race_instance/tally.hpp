#pragma once

#include "core/competition/tally.hpp"
#include "core/replay/segment_writer.hpp"

namespace hairpin::race_instance {

using Tally = competition::Tally;

/// Adds a race's next segment to its tallies, which are by seat.
inline void add_to_tallies(const replay::RawSegment& segment, std::vector<Tally>& tallies) {
  competition::add_to_tallies(segment.run.first_tick, segment.run.inputs, segment.events, tallies);
}

}  // namespace hairpin::race_instance
