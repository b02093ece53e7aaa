#pragma once

#include "core/replay/segment.hpp"
#include "core/rules/tally.hpp"

namespace hairpin::race_instance {

using Tally = rules::Tally;

/// Adds a race's next segment to its tallies, which are by seat.
inline void add_to_tallies(const replay::RawSegment& segment, std::vector<Tally>& tallies) {
  rules::add_to_tallies(segment.run.first_tick, segment.run.inputs, segment.events, tallies);
}

}  // namespace hairpin::race_instance
