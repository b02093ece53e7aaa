#pragma once

// The player's best laps on a server's leaderboards, for a machine that has not seen them driven.

#include "client/api/gateway.hpp"
#include "client/netcode/lap_timer.hpp"

namespace hairpin::shell {

struct ServerBestsQuery {
  api::Credentials player;
  race::Settings settings;  ///< Of a time trial.
  int racer = 0;
  bool is_online = false;  ///< If not, the server may have another version of the track or the car.
  netcode::BestLaps known = {};
};

/// Returns the laps that beat `known`, and keeps them on this machine. A lap whose ghost the server
/// lacks has only its time, and is not kept. It blocks. If the server fails, there are none.
netcode::BestLaps fetch_server_bests(const api::Gateway& server, const ServerBestsQuery& query);

}  // namespace hairpin::shell
