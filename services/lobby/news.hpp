#pragma once

// What a player may see of their friends, and what they are to be told.

#include "services/lobby/online.hpp"

namespace hairpin::lobby {

v1::GetNewsResponse news_for(services::Database& database, services::Redis& redis,
                             const RacerPlaces& racers, const std::string& player_id,
                             std::int64_t now_ms);

}  // namespace hairpin::lobby
