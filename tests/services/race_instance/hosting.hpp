#pragma once

#include "client/api/match.hpp"
#include "core/maths/random.hpp"
#include "services/race_instance/race_host.hpp"
#include "tests/support/races.hpp"

namespace hairpin::test {

/// Each player's id is their name: "Player 1" and so on.
inline race_instance::RaceSpec race_spec(const TrackPointer& track,
                                         const race::Settings& settings) {
  race_instance::RaceSpec spec{"race", track, settings, ai::make_guides(*track, settings), {}};
  for (const race::Entrant& entrant : settings.entrants) {
    spec.player_ids.push_back(entrant.ai ? "" : entrant.name);
  }
  return spec;
}

inline race_instance::RaceSpec race_spec(const TrackPointer& track, int players, int fillers,
                                         int laps = 1) {
  return race_spec(track, settings_on(*track, players, fillers, laps));
}

/// What a stranger, or a broken network, might send in the place of a genuine packet.
inline std::vector<Bytes> junk_like(const Bytes& genuine, Random& random) {
  Bytes noise(random.below(1400), '\0');
  for (char& byte : noise) {
    byte = static_cast<char>(random.below(noise.size() % 2 == 0 ? 4 : 256));
  }
  Bytes changed = genuine;
  changed[random.below(static_cast<int>(genuine.size()))] ^= 0x10;
  return {noise, changed, genuine.substr(0, random.below(static_cast<int>(genuine.size()))),
          genuine + "a"};
}

}  // namespace hairpin::test
