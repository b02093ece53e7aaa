#pragma once

// Contacts between two scripted drivers, where the script says who is at fault. Each driver steers
// by what their own game shows, so a slow link misleads them as it would a player.

#include <optional>

#include "client/netcode/bad_network.hpp"
#include "core/race/incident.hpp"

namespace hairpin::test {

struct StagedContact {
  std::string script;
  std::optional<int> at_fault;             ///< The racer. Empty if both share it.
  std::optional<race::Incident> incident;  ///< The first contact that race control reported.

  std::optional<int> blamed() const;
  bool is_right() const { return incident && blamed() == at_fault; }
  bool blames_the_innocent() const { return blamed() && blamed() != at_fault; }
};

/// Runs every script once. The seed draws the speeds, gaps, sides, cars and corners.
std::vector<StagedContact> stage_contacts(std::uint32_t seed, netcode::NetworkFaults link);

/// One line for each contact that was not judged rightly.
std::string misjudged(const std::vector<StagedContact>& contacts);

}  // namespace hairpin::test
