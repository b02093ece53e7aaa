#pragma once

#include <hairpin/v1/leaderboard.pb.h>
#include <hairpin/v1/matchmaking.pb.h>

namespace hairpin::lobby {

struct PlayerRatings {
  double skill = 0;  ///< Mu, in one mode.
  double safety = 0;
};

/// What weekends need of the other services. The lobby calls them, and a simulated evening stands
/// in for them. Each call is safe to repeat, and throws Refusal as the call of that name does.
class Backend {
 public:
  Backend() = default;
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  virtual ~Backend() = default;

  virtual v1::RaceFormat complete_format(const v1::RaceFormat& format) = 0;
  virtual v1::ListTracksResponse list_tracks() = 0;
  /// Each player's, in the same order.
  virtual std::vector<PlayerRatings> get_ratings(const std::string& mode,
                                                 const std::vector<std::string>& player_ids) = 0;
  /// The ids of the players in a league's standings, the leader first.
  virtual std::vector<std::string> get_league_order(const std::string& league) = 0;

  /// Returns the race's id, or an empty string if it has not been placed yet.
  virtual std::string start_session(const std::string& key, v1::CreateRaceRequest order) = 0;
  virtual v1::SessionStatus find_session(const std::string& race_id) = 0;
  virtual void enter_session(const v1::EnterSessionRequest& request) = 0;
  virtual void end_race(const std::string& race_id, bool discard) = 0;
};

}  // namespace hairpin::lobby
