#pragma once

#include <optional>

#include <hairpin/v1/leaderboard.grpc.pb.h>
#include <hairpin/v1/leagues.grpc.pb.h>
#include <hairpin/v1/matchmaking.grpc.pb.h>

#include "services/common/rpc.hpp"
#include "services/lobby/backend.hpp"

namespace hairpin::lobby {

/// All that groups ask of matchmaking and the leaderboard. Safe to share between threads.
class RpcBackend : public Backend {
 public:
  /// Fills in what each player has bought.
  using AddLoadouts = std::function<void(const std::vector<v1::Player*>&)>;

  /// `leagues` may be left out if no room will have a league.
  RpcBackend(
      const services::RpcClient<v1::Matchmaking>& matchmaking,
      const services::RpcClient<v1::Leaderboard>& leaderboard,
      AddLoadouts add_loadouts = [](const auto&) {},
      std::optional<services::RpcClient<v1::Leagues>> leagues = {})
      : matchmaking_(matchmaking),
        leaderboard_(leaderboard),
        add_loadouts_(std::move(add_loadouts)),
        leagues_(std::move(leagues)) {}

  v1::RaceFormat complete_format(const v1::RaceFormat& format) override;
  v1::ListTracksResponse list_tracks() override;
  std::vector<PlayerRatings> get_ratings(const std::string& mode,
                                         const std::vector<std::string>& player_ids) override;
  std::vector<std::string> get_league_order(const std::string& league) override;
  std::string start_session(const std::string& key, v1::CreateRaceRequest order) override;
  v1::SessionStatus find_session(const std::string& race_id) override;
  void enter_session(const v1::EnterSessionRequest& request) override;
  void end_race(const std::string& race_id, bool discard) override;

  v1::EnqueueResponse enqueue(v1::EnqueueRequest ticket);
  void prepare_weekend(const v1::EnqueueRequest& party);
  v1::GetLeagueRightsResponse league_rights(const std::string& league,
                                            const std::string& player_id);
  void leave_race(const std::string& player_id, bool banned);

  /// A failure is only logged, since it must not stop a player from leaving. While matchmaking is
  /// down, the ticket soon expires anyway.
  void cancel(const v1::Ticket& ticket);

 private:
  const services::RpcClient<v1::Matchmaking>& matchmaking_;
  const services::RpcClient<v1::Leaderboard>& leaderboard_;
  AddLoadouts add_loadouts_;
  std::optional<services::RpcClient<v1::Leagues>> leagues_;
};

}  // namespace hairpin::lobby
