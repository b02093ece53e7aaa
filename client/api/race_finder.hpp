#pragma once

// The three ways into an online race. Each blocks, and throws Error if the server refuses.

#include <atomic>
#include <set>
#include <stop_token>

#include "client/api/queue_ticket.hpp"

namespace hairpin::api {

/// Waits in the queue. Empty if it was stopped. `estimate` is set to the seconds to expect.
std::optional<Match> await_match(const Gateway& gateway, const std::string& token,
                                 const RaceWish& wish, std::atomic<double>& estimate,
                                 const std::stop_token& stop);

/// Rejoins a car of the player's that is still racing, in any race but those in `left`. A player
/// who asks for a particular mode rejoins only a race of that mode.
std::optional<Match> rejoin_race(const Gateway& gateway, const std::string& token,
                                 const RaceWish& wish, const std::set<std::string>& left);

/// The race `id` or, if that is empty, any that is running: on `track` if there is one.
Match watch_race(const Gateway& gateway, const std::string& token, const std::string& id,
                 const std::string& track);

}  // namespace hairpin::api
