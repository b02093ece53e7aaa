#pragma once

#include "services/race_instance/tally.hpp"

namespace hairpin::race_instance {

/// Whether a player gave up their seat before their race was run. The AI drives on for them.
enum class Departure : std::uint8_t { none, left, banned };

/// All that another instance needs to carry a race on, besides the recording up to the same tick.
struct Checkpoint {
  Bytes race;  ///< The saved race. Empty if it has not begun.
  Bytes drivers;
  Bytes checksum;  ///< The checksum of the recording's last segment.
  std::vector<Tally> tallies;
  std::vector<Departure> departures;  ///< By seat.

  static void fields(auto& self, auto& visit) {
    visit(self.race, self.drivers, self.checksum, self.tallies, self.departures);
  }
};

/// How far a race had got on another instance.
struct Resumption {
  Checkpoint checkpoint;
  Bytes recording;
};

}  // namespace hairpin::race_instance
