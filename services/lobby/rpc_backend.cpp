#include "services/lobby/rpc_backend.hpp"

#include <spdlog/spdlog.h>

#include "core/race/mode.hpp"

namespace hairpin::lobby {

v1::RaceFormat RpcBackend::complete_format(const v1::RaceFormat& format) {
  v1::CompleteFormatRequest ask;
  *ask.mutable_format() = format;
  return matchmaking_.call(&v1::Matchmaking::Stub::CompleteFormat, ask).format();
}

v1::ListTracksResponse RpcBackend::list_tracks() {
  return leaderboard_.call(&v1::Leaderboard::Stub::ListTracks, v1::ListTracksRequest());
}

std::vector<PlayerRatings> RpcBackend::get_ratings(const std::string& mode,
                                                   const std::vector<std::string>& player_ids) {
  v1::GetRatingsRequest ask;
  ask.set_mode(mode);
  ask.mutable_player_ids()->Assign(player_ids.begin(), player_ids.end());
  const v1::GetRatingsResponse known = leaderboard_.call(&v1::Leaderboard::Stub::GetRatings, ask);
  std::vector<PlayerRatings> ratings(known.ratings_size());
  for (int i = 0; i < known.ratings_size(); ++i) {
    // A leaderboard of an earlier release gives no safety.
    ratings[i] = {known.ratings(i).mu(), i < known.safety_size() ? known.safety(i).rating() : 0};
  }
  return ratings;
}

std::vector<std::string> RpcBackend::get_league_order(const std::string& league) {
  v1::GetLeagueOrderRequest ask;
  ask.set_league(league);
  const auto order = leagues_.value().call(&v1::Leagues::Stub::GetLeagueOrder, ask);
  return {order.player_ids().begin(), order.player_ids().end()};
}

v1::GetLeagueRightsResponse RpcBackend::league_rights(const std::string& league,
                                                      const std::string& player_id) {
  v1::GetLeagueRightsRequest ask;
  ask.set_league(league);
  ask.set_player_id(player_id);
  return leagues_.value().call(&v1::Leagues::Stub::GetLeagueRights, ask);
}

std::string RpcBackend::start_session(const std::string& key, v1::CreateRaceRequest order) {
  if (race::mode_named(order.format().mode()).has_upgrades) {
    add_loadouts_(
        {order.mutable_players()->pointer_begin(), order.mutable_players()->pointer_end()});
  }
  v1::StartSessionRequest ask;
  ask.set_key(key);
  *ask.mutable_race() = std::move(order);
  return matchmaking_.call(&v1::Matchmaking::Stub::StartSession, ask).race_id();
}

v1::SessionStatus RpcBackend::find_session(const std::string& race_id) {
  v1::FindSessionsRequest ask;
  ask.add_race_ids(race_id);
  return matchmaking_.call(&v1::Matchmaking::Stub::FindSessions, ask).statuses().at(0);
}

void RpcBackend::enter_session(const v1::EnterSessionRequest& request) {
  matchmaking_.call(&v1::Matchmaking::Stub::EnterSession, request);
}

void RpcBackend::end_race(const std::string& race_id, bool discard) {
  v1::EndRaceRequest ask;
  ask.set_race_id(race_id);
  ask.set_discard(discard);
  matchmaking_.call(&v1::Matchmaking::Stub::EndRace, ask);
}

v1::EnqueueResponse RpcBackend::enqueue(v1::EnqueueRequest ticket) {
  std::vector<v1::Player*> players(ticket.mutable_party()->pointer_begin(),
                                   ticket.mutable_party()->pointer_end());
  players.push_back(ticket.mutable_player());
  add_loadouts_(players);
  return matchmaking_.call(&v1::Matchmaking::Stub::Enqueue, ticket);
}

void RpcBackend::prepare_weekend(const v1::EnqueueRequest& party) {
  v1::PrepareWeekendRequest ask;
  *ask.mutable_party() = party;
  matchmaking_.call(&v1::Matchmaking::Stub::PrepareWeekend, ask);
}

void RpcBackend::leave_race(const std::string& player_id, bool banned) {
  v1::LeaveRaceRequest ask;
  ask.set_player_id(player_id);
  ask.set_banned(banned);
  matchmaking_.call(&v1::Matchmaking::Stub::LeaveRace, ask);
}

void RpcBackend::cancel(const v1::Ticket& ticket) {
  v1::CancelRequest ask;
  *ask.mutable_ticket() = ticket;
  try {
    matchmaking_.call(&v1::Matchmaking::Stub::Cancel, ask, std::chrono::seconds(1));
  } catch (const services::Refusal& refusal) {
    spdlog::warn("The ticket of player {} was not cancelled: {}", ticket.player_id(),
                 refusal.what());
  }
}

}  // namespace hairpin::lobby
