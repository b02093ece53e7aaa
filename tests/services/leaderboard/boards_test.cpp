#include "services/leaderboard/boards.hpp"

#include "core/base/random.hpp"
#include "core/sim/time_step.hpp"
#include "services/common/race_records.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/result_reader.hpp"
#include "services/leaderboard/tracks.hpp"
#include "tests/support/stores.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

constexpr std::int64_t new_year_2027 = 1'798'761'600'000;

class Boards : public WithStores {
 protected:
  Boards() { leaderboard::store_track(database, ring); }

  v1::FinishedRace race_with_lap(const std::string& player, int time_ms, std::int64_t at_ms,
                                 bool bot = false) {
    v1::FinishedRace finished;
    v1::RaceRecord& race = *finished.mutable_race();
    race.set_id(std::to_string(++races_made));
    race.set_track(ring.summary.name());
    race.set_track_hash(ring.summary.hash());
    race.set_event("race");
    race.set_physics_version(sim::physics_version);
    race.set_finished_at_ms(at_ms);
    *race.add_results() =
        services::to_message({player, false, 0, 1, true, time_ms, time_ms, 0, 2, 1});
    race.add_player_ids(player);
    v1::RankedLap& lap = *finished.add_laps();
    lap.set_player_id(player);
    lap.set_name(player);
    lap.set_bot(bot);
    lap.set_car("gt");
    lap.set_time_ms(time_ms);
    return finished;
  }

  /// Every name on a board, read `limit` at a time.
  std::vector<std::string> names(int limit = 10, const std::string& season = {}) {
    v1::GetBoardRequest request;
    request.set_track(ring.summary.name());
    request.set_limit(limit);
    request.set_season(season);
    std::vector<std::string> all;
    do {
      const v1::GetBoardResponse page = leaderboard::read_board(database, request);
      for (const v1::BoardEntry& entry : page.entries()) {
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

TEST_F(Boards, HoldEachPlayersBestWithTheEarlierTieAheadAcrossPages) {
  Random random(1);
  std::map<std::string, std::pair<int, int>> best;
  for (int at = 0; at < 120; ++at) {
    const std::string player = fmt::format("P{}", random.below(30));
    const std::pair lap(20'000 + random.below(8), at);
    leaderboard::store_race(database, race_with_lap(player, lap.first, at), false);
    best[player] = best.contains(player) ? std::min(best[player], lap) : lap;
  }
  std::vector<std::string> expected;
  std::ranges::transform(best, std::back_inserter(expected),
                         [](const auto& entry) { return entry.first; });
  std::ranges::sort(expected, {}, [&](const std::string& player) { return best[player]; });
  EXPECT_EQ(names(200), expected);
  EXPECT_EQ(names(4), expected);
}

TEST_F(Boards, ALapLandsInExactlyOneSeason) {
  leaderboard::store_race(database, race_with_lap("before", 3, new_year_2027 - 1), false);
  leaderboard::store_race(database, race_with_lap("at", 2, new_year_2027), false);
  EXPECT_THAT(names(10, "2026-Q4"), ElementsAre("before"));
  EXPECT_THAT(names(10, "2027-Q1"), ElementsAre("at"));
  EXPECT_THAT(names(), ElementsAre("at", "before"));
  EXPECT_THROW(names(10, "winter"), services::Refusal);
}

TEST_F(Boards, BotsRankOnlyWhenAllowed) {
  leaderboard::store_race(database, race_with_lap("barred", 1, 1, true), false);
  leaderboard::store_race(database, race_with_lap("allowed", 2, 2, true), true);
  EXPECT_THAT(names(), ElementsAre("allowed"));
}

TEST_F(Boards, ARaceDeliveredTwiceIsStoredOnceAndJunkDoesNotBlockIt) {
  const v1::FinishedRace finished = race_with_lap("Zoë'李", 21'000, 5);
  v1::FinishedRace on_no_track = race_with_lap("lost", 1, 1);
  on_no_track.mutable_race()->set_track_hash("unknown");
  for (const std::string& entry : {std::string("junk"), on_no_track.SerializeAsString(),
                                   finished.SerializeAsString(), finished.SerializeAsString()}) {
    redis.command({"XADD", services::results_stream, "*", "race", entry});
  }
  leaderboard::ResultReader reader(redis, database, false);
  reader.read_some();
  EXPECT_EQ(reader.races_stored(), 1);
  EXPECT_EQ(redis.command({"XLEN", services::results_stream}).integer, 1)
      << "Only the one that failed is kept.";
  EXPECT_EQ(leaderboard::load_race(database, "1").SerializeAsString(),
            finished.race().SerializeAsString());
}

TEST_F(Boards, AResultThatAReaderTookAndNeverStoredIsTakenOver) {
  leaderboard::ResultReader reader(redis, database, false);
  reader.read_some();
  const std::string id = redis
                             .command({"XADD", services::results_stream, "*", "race",
                                       race_with_lap("a", 1, 1).SerializeAsString()})
                             .text;
  redis.command(
      {"XREADGROUP", "GROUP", "leaderboard", "dead", "STREAMS", services::results_stream, ">"});
  redis.command(
      {"XCLAIM", services::results_stream, "leaderboard", "dead", "0", id, "IDLE", "60000"});
  reader.read_some();
  EXPECT_THAT(names(), ElementsAre("a"));
}

TEST_F(Boards, ANewVersionOfATrackStartsANewBoardAndKeepsTheOld) {
  leaderboard::store_race(database, race_with_lap("old", 1, 1), false);
  leaderboard::PackedTrack changed = ring;
  changed.summary.set_hash("another");
  leaderboard::store_track(database, changed);
  EXPECT_THAT(names(), IsEmpty());
  EXPECT_EQ(leaderboard::track_package(database, ring.summary.hash()), ring.package);
  ring.summary.set_name(ring.summary.hash());
  EXPECT_THAT(names(), ElementsAre("old"));
}

}  // namespace
}  // namespace hairpin::test
