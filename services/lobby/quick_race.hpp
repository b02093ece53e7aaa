#pragma once

// Quick races: a group with no host, which goes through the server's rotation. Each round is a
// weekend of qualifying and a race, and then a vote picks the next.

#include <functional>

#include <hairpin/v1/groups.pb.h>

#include "services/lobby/backend.hpp"

namespace hairpin::lobby {

/// With the defaults, under 90 s pass from the end of one race to the start of the next.
struct QuickSettings {
  std::string
      rotation;  ///< Tracks' names, with commas between. Empty means the operator's circuits.
  int qualifying_seconds = 55;
  int vote_seconds = 10;
  int race_metres = 3500;  ///< A race is the number of laps that comes nearest to this.
  /// Reads the rotation that an operator has stored, which comes first while it has a circuit.
  std::function<std::string()> stored_rotation = {};
};

bool is_circuit(const v1::TrackSummary& track);

std::vector<v1::TrackSummary> tracks_in_rotation(const v1::ListTracksResponse& listed,
                                                 const QuickSettings& settings);

/// Every track of the rotation with every class. No track follows itself, unless it is the only
/// one. Throws Refusal if there is none.
std::vector<v1::Round> rotation_of(const v1::ListTracksResponse& listed,
                                   const QuickSettings& settings);

/// Makes a new group into a quick race's, on the first round of the rotation.
void open_quick_group(v1::Group& group, const std::string& region, Backend& backend,
                      const QuickSettings& settings, std::int64_t now_ms);

/// `choice` counts from 1. Throws Refusal if there is no such choice.
void cast_vote(const v1::Group& group, v1::Member& member, int choice);

// The next two are for a group with a weekend, and do nothing unless it is a quick race's.

/// Before each step: ends qualifying once all are ready.
void heed_ready_members(v1::Group& group);

/// At the weekend's end: removes the members who set no time in it or in the one before.
void drop_idle_members(v1::Group& group);

/// For a group that is between weekends: opens the vote, or closes it when it is due and begins the
/// round that won.
void hold_vote(v1::Group& group, Backend& backend, const QuickSettings& settings,
               std::int64_t now_ms);

}  // namespace hairpin::lobby
