#include "client/shell/server_bests.hpp"

#include "client/netcode/ghost.hpp"
#include "client/shell/best_laps.hpp"

namespace hairpin::shell {
namespace {

/// Null unless the lap was driven on this very track, event and car.
netcode::LapPointer fetch_whole_lap(const api::Gateway& server, const api::LeaderboardRow& row,
                                    const ServerBestsQuery& query) {
  try {
    const auto player = std::make_shared<netcode::ReplayPlayer>(
        replay::read_replay(server.ghost_file(row), "The ghost"));
    const netcode::Ghost ghost(player, 0);
    const bool fits = ghost.venue().track->hash == query.settings.track_hash &&
                      ghost.venue().track->event(player->settings().event).name ==
                          ghost.venue().track->event(query.settings.event).name &&
                      ghost.car()->hash == query.settings.car_of(query.racer).hash;
    return fits ? ghost.lap() : nullptr;
  } catch (const Error&) {
    return nullptr;
  }
}

netcode::LapPointer fetch_better_lap(const api::Gateway& server, const ServerBestsQuery& query,
                                     race::Conditions conditions) {
  api::LeaderboardQuery own_row;
  own_row.track = query.settings.track_name;
  own_row.event = query.settings.event;
  own_row.car = query.settings.car_of(query.racer).id;
  own_row.conditions = name_of(conditions);
  own_row.around = query.player.name;
  own_row.limit = 1;
  const api::LeaderboardPage page = server.leaderboard(own_row, query.player.token);
  const int time_ms = page.rows.empty() ? 0 : page.rows.front().milliseconds();
  const netcode::LapPointer& known = query.known.at(static_cast<std::size_t>(conditions));
  if (time_ms <= 0 || (known && known->time_ms <= time_ms)) {
    return nullptr;
  }
  const api::LeaderboardRow& row = page.rows.front();
  if (auto lap = row.has_ghost ? fetch_whole_lap(server, row, query) : nullptr) {
    BestLapStore(query.settings, query.racer).save(*lap, conditions);
    return lap;
  }
  // With only its first mark, a lap has no sectors and its ghost is never seen.
  const netcode::RecordedLap time_alone{time_ms, std::vector<netcode::LapMark>(1)};
  return query.is_online ? std::make_shared<const netcode::RecordedLap>(time_alone) : nullptr;
}

}  // namespace

netcode::BestLaps fetch_server_bests(const api::Gateway& server, const ServerBestsQuery& query) {
  netcode::BestLaps better;
  for (std::size_t index = 0; index < better.size(); ++index) {
    try {
      better.at(index) = fetch_better_lap(server, query, static_cast<race::Conditions>(index));
    } catch (const Error&) {
      // Most often the player has no time there. In any case, they can drive without it.
    }
  }
  return better;
}

}  // namespace hairpin::shell
