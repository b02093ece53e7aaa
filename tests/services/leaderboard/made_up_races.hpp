#pragma once

#include "core/catalogue/catalogue.hpp"
#include "core/physics/time_step.hpp"
#include "services/common/race_records.hpp"
#include "services/leaderboard/laps.hpp"
#include "services/leaderboard/leaderboards.hpp"
#include "services/leaderboard/players.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/tracks.hpp"
#include "tests/support/stores.hpp"

namespace hairpin::test {

/// A database with one track, and races on it whose results are made up and have no real replay.
class Leaderboards : public WithStores {
 protected:
  Leaderboards() { leaderboard::store_track(database, ring); }

  v1::FinishedRace race_with_lap(const std::string& player, int time_ms, std::int64_t at_ms,
                                 bool bot = false) {
    v1::FinishedRace finished;
    v1::RaceRecord& race = *finished.mutable_race();
    race.set_id(std::to_string(++races_made));
    race.set_track(ring.summary.name());
    race.set_track_hash(ring.summary.hash());
    race.set_event("race");
    race.set_goal("time");
    race.set_physics_version(physics::version);
    race.set_finished_at_ms(at_ms);
    *race.add_results() = services::to_message(
        race::as_simulated({player, false, 0, 1, true, time_ms, time_ms, 0, 2, 1}));
    race.add_player_ids(player);
    v1::RankedLap& lap = *finished.add_laps();
    lap.set_player_id(player);
    lap.set_name(player);
    lap.set_bot(bot);
    lap.set_car("gt");
    lap.set_car_hash(catalogue::shipped_car("gt")->hash);
    lap.set_conditions("dry");
    lap.set_time_ms(time_ms);
    return finished;
  }

  /// The winner first.
  v1::FinishedRace race_between(const std::vector<std::string>& players) {
    v1::FinishedRace finished = race_with_lap(players.front(), 20'000, races_made);
    for (const std::string& player : players) {
      if (const int slot = finished.contenders_size(); slot > 0) {
        *finished.mutable_race()->add_results() = services::to_message(race::as_simulated(
            {.name = player, .position = slot + 1, .finished = true, .slot = slot}));
        finished.mutable_race()->add_player_ids(player);
      }
      finished.add_contenders()->set_player_id(player);
    }
    return finished;
  }

  v1::GetLeaderboardResponse around(const std::string& player, int limit) {
    v1::GetLeaderboardRequest request;
    request.set_track(ring.summary.name());
    request.set_limit(limit);
    request.set_around_player_id(player);
    return leaderboard::read_leaderboard(database, request);
  }

  void strike(const std::string& race, const std::string& player, bool restore = false) {
    v1::StrikeLapRequest request;
    request.set_race_id(race);
    request.set_player_id(player);
    request.set_restore(restore);
    leaderboard::strike_lap(database, request);
  }

  void delete_account(const std::string& player) {
    v1::UpdatePlayerRequest request;
    request.set_player_id(player);
    request.set_deleted(true);
    leaderboard::update_player(database, request);
  }

  v1::Rating rating_of(const std::string& player) {
    return leaderboard::read_profile(database, player).ratings(0).rating();
  }

  /// Every name on a leaderboard, read `limit` at a time.
  std::vector<std::string> names(int limit = 10, const std::string& season = {}) {
    v1::GetLeaderboardRequest request;
    request.set_track(ring.summary.name());
    request.set_limit(limit);
    request.set_season(season);
    std::vector<std::string> all;
    do {
      const v1::GetLeaderboardResponse page = leaderboard::read_leaderboard(database, request);
      for (const v1::LeaderboardEntry& entry : page.entries()) {
        all.push_back(entry.name());
        EXPECT_EQ(entry.rank(), all.size());
      }
      request.set_cursor(page.next());
    } while (!request.cursor().empty());
    return all;
  }

  leaderboard::PackedTrack ring = leaderboard::pack_folder(fixture("track-v1"));
  int races_made = 0;
};

}  // namespace hairpin::test
