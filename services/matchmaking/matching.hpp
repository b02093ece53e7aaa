#pragma once

// Decides who races whom. The functions are pure: they keep no state and read no clock.

#include <chrono>
#include <string>
#include <vector>

namespace hairpin::matchmaking {

/// A party on its ticket. A lone player is a party of one.
struct WaitingParty {
  std::string ticket_id;
  double rating = 0;  ///< The mean of its players' mu.
  int size = 1;
  std::chrono::milliseconds waited{0};
};

struct MatchPolicy {
  /// How long the first in a queue waits for others before AI fills the grid.
  std::chrono::milliseconds gather{1200};
  /// How long they wait instead if there are others who are still outside their window.
  std::chrono::milliseconds patience{10'000};
  double window = 2;    ///< How far a rival's rating may be from one's own, at first.
  double widening = 3;  ///< Added to that for each second of waiting.
};

/// The tickets of one race, whoever has waited longest first.
using Lineup = std::vector<WaitingParty>;

/// Forms the races that are due. Each party in turn, the longest waiting first, takes the parties
/// nearest to it in rating.
std::vector<Lineup> form_races(std::vector<WaitingParty> pool, int grid, const MatchPolicy& policy);

}  // namespace hairpin::matchmaking
