#pragma once

// Who is online, in Redis.

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <mutex>

#include <hairpin/v1/matchmaking.pb.h>
#include <hairpin/v1/social.pb.h>

#include "services/common/postgres.hpp"
#include "services/common/redis.hpp"

namespace hairpin::lobby {

/// A player is online for this long after they were last heard from. A gateway reports each open
/// socket every 10 s, so one report may be lost.
inline constexpr std::chrono::milliseconds online_for{25'000};

void note_online(services::Redis& redis, const std::vector<std::string>& player_ids,
                 std::int64_t now_ms);

/// Returns an answer for each player, in the same order.
std::vector<bool> are_online(services::Redis& redis, const std::vector<std::string>& player_ids,
                             std::int64_t now_ms);

v1::ListOnlineResponse list_online(services::Database& database, services::Redis& redis,
                                   std::int64_t now_ms);

/// The race that a player is driving in.
struct RacerPlace {
  std::string race_id;
  std::string track;
  bool is_private = false;
};

using RacerPlaces = std::map<std::string, RacerPlace>;  ///< By player id.

/// Knows who is in a race. Safe to share between threads.
class Racers {
 public:
  /// Lists every race, private or not. It throws Refusal if matchmaking is down.
  using ListRaces = std::function<v1::ListRacesResponse()>;

  Racers(services::Redis& redis, ListRaces list) : redis_(redis), list_(std::move(list)) {}

  /// Asks matchmaking at most once a second, and marks the racers as online, since a game needs no
  /// socket while it races. While matchmaking is down, nobody is in a race.
  std::shared_ptr<const RacerPlaces> find(std::int64_t now_ms);

 private:
  services::Redis& redis_;
  ListRaces list_;
  std::mutex mutex_;
  std::int64_t asked_at_ms_ = 0;
  std::shared_ptr<const RacerPlaces> places_ = std::make_shared<RacerPlaces>();
};

}  // namespace hairpin::lobby
