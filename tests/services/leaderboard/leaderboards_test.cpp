#include "services/leaderboard/leaderboards.hpp"

#include <thread>

#include "core/competition/rating.hpp"
#include "core/maths/random.hpp"
#include "services/common/clock.hpp"
#include "services/common/race_records.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/aliases.hpp"
#include "services/leaderboard/laps.hpp"
#include "services/leaderboard/players.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/replay_expiry.hpp"
#include "services/leaderboard/replays.hpp"
#include "services/leaderboard/result_reader.hpp"
#include "services/leaderboard/tracks.hpp"
#include "tests/services/leaderboard/made_up_races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

constexpr std::int64_t new_year_2027 = 1'798'761'600'000;

TEST_F(Leaderboards, HoldEachPlayersBestWithTheEarlierTieAheadAcrossPages) {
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
  redis.command({"FLUSHALL"});
  EXPECT_EQ(names(4), expected);
}

TEST_F(Leaderboards, RanksAreThoseOfSqlAfterAnyMixOfTimesStrikesAndDeletions) {
  // Times on both sides of the edges of every size of count.
  constexpr std::array edges{64, 4096, 20'480, 262'144, 786'432};
  Random random(1);
  for (int at = 0; at < 200; ++at) {
    const std::string player = fmt::format("P{}", random.below(70));
    leaderboard::store_race(
        database, race_with_lap(player, edges.at(random.below(5)) - 2 + random.below(4), at / 3),
        false);
    if (random.below(5) == 0) {
      error_of([&] { strike(std::to_string(races_made), player); });
    } else if (random.below(25) == 0) {
      delete_account(player);
    }
  }
  const auto ranking = database.query(R"(
      SELECT player_id, row_number() OVER (ORDER BY time_ms, set_at_ms, player_id)
      FROM (SELECT DISTINCT ON (player_id) * FROM laps JOIN boards ON id = board_id
            WHERE season = '' AND NOT struck ORDER BY player_id, time_ms, set_at_ms) AS best ORDER BY 2)");
  ASSERT_GT(ranking.size(), 40);
  const std::vector<std::string> paged = names(7);
  for (const services::Row& row : ranking) {
    const int rank = row.integer(1);
    EXPECT_EQ(paged.at(rank - 1), row.text(0));
    const v1::GetLeaderboardResponse page = around(row.text(0), 5);
    EXPECT_EQ(page.total(), ranking.size());
    const v1::LeaderboardEntry& own = page.entries(std::min(rank - 1, 2));
    EXPECT_EQ(std::pair(own.name(), own.rank()), std::pair(row.text(0), std::int64_t{rank}));
  }
  EXPECT_THAT(error_of([&] { around("nobody", 5); }), HasSubstr("no time on this leaderboard"));
}

TEST_F(Leaderboards, AStruckLapGivesWayToTheNextBest) {
  for (const auto& [player, time_ms] : {std::pair("1", 100), {"2", 200}, {"1", 5000}}) {
    leaderboard::store_race(database, race_with_lap(player, time_ms, races_made), false);
  }
  strike("1", "1");
  EXPECT_EQ(around("1", 1).entries(0).time_ms(), 5000);
  EXPECT_EQ(names(10, "1970-Q1").back(), "1");
  strike("1", "1", true);
  EXPECT_EQ(names().front(), "1");
}

TEST_F(Leaderboards, AnOldReplayIsKeptOnlyWhileItHoldsARow) {
  const std::int64_t now = services::unix_milliseconds();
  for (const auto& [time_ms, at] :
       {std::pair{300, new_year_2027 / 2}, {200, new_year_2027 / 2 + 1}, {250, now}, {400, now}}) {
    leaderboard::store_race(database, race_with_lap("a", time_ms, at), false);
  }
  database.query("UPDATE races SET verification = 'verified'");
  EXPECT_EQ(leaderboard::expire_replays(database, std::chrono::days(30)), 1);
  EXPECT_THAT(error_of([&] { leaderboard::find_replay(database, "1"); }),
              HasSubstr("no longer kept"));
  EXPECT_FALSE(leaderboard::load_race(database, "1").has_replay());
}

TEST_F(Leaderboards, RatingsMoveOnlyAmongPlayersAndWhoeverAbandonsIsLast) {
  leaderboard::store_race(database, race_between({"alone"}), false);
  EXPECT_THAT(leaderboard::read_profile(database, "alone").ratings(), IsEmpty());

  v1::FinishedRace finished = race_between({"carried", "bot", "first", "second"});
  finished.mutable_race()->mutable_results(0)->set_status("dnf");
  finished.mutable_contenders(1)->set_bot(true);
  leaderboard::store_race(database, finished, false);
  const auto expected =
      competition::rate(std::vector<competition::Placing>{{{}, 1}, {{}, 2}, {{}, 3}});
  EXPECT_EQ(rating_of("first").mu(), expected[0].mu);
  EXPECT_EQ(rating_of("carried").mu(), expected[2].mu);
  EXPECT_THAT(leaderboard::read_profile(database, "bot").ratings(), IsEmpty());
  EXPECT_EQ(leaderboard::load_race(database, "2").results(3).rating().after(), expected[1].shown());
}

TEST_F(Leaderboards, APartyThatLeavesAParkedPlayerRaisesNobody) {
  v1::FinishedRace finished = race_between({"parked", "guest 1", "guest 2", "guest 3"});
  for (int racer = 0; racer < 4; ++racer) {
    finished.mutable_race()->mutable_results(racer)->set_status("dnf");
  }
  leaderboard::store_race(database, finished, false);
  EXPECT_THAT(leaderboard::read_profile(database, "parked").ratings(), IsEmpty());

  finished = race_between({"host", "guest 1", "guest 2"});
  for (v1::Contender& contender : *finished.mutable_contenders()) {
    contender.set_party(0);
  }
  leaderboard::store_race(database, finished, false);
  EXPECT_THAT(database.query("SELECT FROM ratings"), IsEmpty());
}

TEST_F(Leaderboards, ARaceThatWasNotStartedIsNotOnAProfileButCostsRating) {
  v1::FinishedRace finished = race_between({"came", "stayed away"});
  v1::RacerResult& absent = *finished.mutable_race()->mutable_results(1);
  absent.set_status("dns");
  absent.set_finished(false);
  absent.set_ai_share(1);
  leaderboard::store_race(database, finished, false);
  EXPECT_EQ(leaderboard::read_profile(database, "stayed away").races(), 0);
  EXPECT_LT(rating_of("stayed away").mu(), competition::Rating().mu);
  EXPECT_EQ(leaderboard::read_profile(database, "came").wins(), 1);
  const v1::RacerResult stored = leaderboard::load_race(database, "1").results(1);
  EXPECT_EQ(std::pair(stored.status(), stored.ai_share()), std::pair(std::string("dns"), 1.0F));
}

TEST_F(Leaderboards, APrivateRacesIdIsGivenOnlyToItsRacersAndForItsCode) {
  leaderboard::store_race(database, race_between({"other", "ada"}), false);
  v1::FinishedRace hidden = race_between({"ada", "bo"});
  hidden.mutable_race()->set_id("secret");
  hidden.mutable_race()->set_room("ROOMCODE");
  hidden.mutable_race()->set_is_private(true);
  leaderboard::store_race(database, hidden, false);
  leaderboard::store_race(database, race_between({"other", "bo"}), false);

  const auto listed = [&](const std::string& player, const std::string& viewer,
                          const std::string& room = {}) {
    v1::ListResultsRequest request;
    request.set_player_id(player);
    request.set_viewer_id(viewer);
    request.set_room(room);
    request.set_limit(1);
    std::vector<std::string> ids;
    do {
      const v1::ListResultsResponse page = leaderboard::list_results(database, request);
      std::ranges::transform(page.races(), std::back_inserter(ids), &v1::RaceRecord::id);
      request.set_cursor(page.next());
    } while (!request.cursor().empty());
    return ids;
  };
  for (const char* stranger : {"", "other"}) {
    EXPECT_THAT(listed("", stranger), ElementsAre("3", "1"));
    EXPECT_THAT(listed("ada", stranger), ElementsAre("1"));
  }
  EXPECT_THAT(listed("", "bo"), ElementsAre("3", "secret", "1"));
  EXPECT_THAT(listed("ada", "bo"), ElementsAre("secret", "1"));
  EXPECT_THAT(listed("", "", "ROOMCODE"), ElementsAre("secret"));
  EXPECT_THAT(listed("other", "", "ROOMCODE"), IsEmpty());
  EXPECT_THAT(listed("", "", "WRONG"), IsEmpty());
  EXPECT_TRUE(leaderboard::load_race(database, "secret").is_private());

  for (const auto& [viewer, id] : {std::pair("", ""), {"other", ""}, {"bo", "secret"}}) {
    v1::GetLeaderboardRequest request;
    request.set_track(ring.summary.name());
    request.set_limit(5);
    request.set_viewer_id(viewer);
    const v1::GetLeaderboardResponse page = leaderboard::read_leaderboard(database, request);
    EXPECT_EQ(page.entries(0).race_id(), "1");
    EXPECT_EQ(page.entries(1).name(), "ada");
    const std::string& given = page.entries(1).race_id();
    EXPECT_EQ(given == "secret", given == id);
    EXPECT_EQ(leaderboard::race_id_behind(database, given), "secret");
    const v1::GetProfileResponse profile = leaderboard::read_profile(database, "ada", viewer);
    EXPECT_EQ(profile.bests(0).entry().race_id(), given);
    EXPECT_EQ(profile.history(1).race_id(), id);
  }
}

TEST_F(Leaderboards, ReplicasThatStoreTheSameRacesAtOnceCountEachOnce) {
  std::vector<v1::FinishedRace> races;
  races.reserve(20);
  for (int race = 0; race < 20; ++race) {
    races.push_back(race_between(race % 2 == 0 ? std::vector<std::string>{"a", "b"}
                                               : std::vector<std::string>{"b", "a"}));
  }
  {
    const auto store_from = [&](int first) {
      for (int race = 0; race < 20; ++race) {
        leaderboard::store_race(database, races[(first + race) % 20], false);
      }
    };
    const std::array replicas{std::jthread(store_from, 0), std::jthread(store_from, 0),
                              std::jthread(store_from, 7)};
  }
  EXPECT_EQ(rating_of("a").races(), 20);
  EXPECT_EQ(around("a", 2).total(), 2);
}

TEST_F(Leaderboards, ALostAcknowledgementGivesOneResultAndOneRatingChange) {
  redis.command({"XADD", services::results_stream, "*", "race",
                 race_between({"a", "b"}).SerializeAsString()});
  leaderboard::ResultReader reader(redis, database, false);
  redis_admin.command({"ACL", "SETUSER", "hairpin", "-xack"});
  EXPECT_THROW(reader.read_some(), Error);
  redis_admin.command({"ACL", "SETUSER", "hairpin", "+xack"});
  const v1::Rating rating = rating_of("a");

  const std::string id =
      redis.command({"XRANGE", services::results_stream, "-", "+"}).items.at(0).items.at(0).text;
  redis.command(
      {"XCLAIM", services::results_stream, "leaderboard", "dead", "0", id, "IDLE", "60000"});
  reader.read_some();
  EXPECT_EQ(redis.command({"XLEN", services::results_stream}).integer, 0);
  EXPECT_EQ(leaderboard::read_profile(database, "a").races(), 1);
  EXPECT_EQ(rating_of("a").SerializeAsString(), rating.SerializeAsString());
}

TEST_F(Leaderboards, ADeletedPlayerIsNotBroughtBackByARaceThatWasStillRunning) {
  leaderboard::store_race(database, race_between({"gone"}), false);
  leaderboard::store_race(database, race_between({"gone", "other"}), false);
  delete_account("gone");
  leaderboard::store_race(database, race_between({"gone", "other"}), false);
  EXPECT_THAT(names(), IsEmpty());
  EXPECT_THAT(database.query("SELECT FROM race_results WHERE name = 'gone' UNION ALL SELECT FROM "
                             "ratings WHERE player_id = 'gone'"),
              IsEmpty());
  EXPECT_TRUE(leaderboard::load_race(database, "3").results(0).deleted());
  EXPECT_FALSE(leaderboard::load_race(database, "1").has_replay());
  EXPECT_TRUE(leaderboard::load_race(database, "2").has_replay());
}

TEST_F(Leaderboards, ALapLandsInExactlyOneSeason) {
  for (const int offset_ms : {-1000, -1, 0, 1000}) {
    leaderboard::store_race(
        database, race_with_lap(std::to_string(offset_ms), 9, new_year_2027 + offset_ms), false);
  }
  EXPECT_THAT(names(10, "2026-Q4"), ElementsAre("-1000", "-1"));
  EXPECT_THAT(names(10, "2027-Q1"), ElementsAre("0", "1000"));
  EXPECT_THAT(names(), ElementsAre("-1000", "-1", "0", "1000"));
  EXPECT_THROW(names(10, "winter"), services::Refusal);
}

TEST_F(Leaderboards, BotsRankOnlyWhenAllowed) {
  leaderboard::store_race(database, race_with_lap("barred", 1, 1, true), false);
  leaderboard::store_race(database, race_with_lap("allowed", 2, 2, true), true);
  EXPECT_THAT(names(), ElementsAre("allowed"));
}

TEST_F(Leaderboards, ARaceDeliveredTwiceIsStoredOnceAndJunkDoesNotBlockIt) {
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
  v1::RaceRecord expected = finished.race();
  expected.set_verification("pending");
  expected.set_has_replay(true);
  expected.set_track_title("Ring");
  expected.set_session("race");
  expected.mutable_incidents();
  EXPECT_EQ(leaderboard::load_race(database, "1").DebugString(), expected.DebugString());
}

TEST_F(Leaderboards, AResultThatAReaderTookAndNeverStoredIsTakenOver) {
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

TEST_F(Leaderboards, ANewVersionOfATrackStartsANewLeaderboardAndKeepsTheOld) {
  leaderboard::store_race(database, race_with_lap("old", 1, 1), false);
  leaderboard::PackedTrack changed = ring;
  changed.summary.set_hash("another");
  leaderboard::store_track(database, changed);
  EXPECT_THAT(names(), IsEmpty());
  EXPECT_EQ(leaderboard::read_whole(leaderboard::open_package(database, ring.summary.hash())),
            ring.package);
  ring.summary.set_name(ring.summary.hash());
  EXPECT_THAT(names(), ElementsAre("old"));
}

TEST_F(Leaderboards, CoinsAreBankedOnceHoweverOftenARaceIsReported) {
  for (const int coins : {350, 200}) {
    v1::FinishedRace round = race_with_lap("Ada", 90'000, races_made);
    round.mutable_race()->mutable_results(0)->set_coins(coins);
    std::vector<std::jthread> reporters;
    reporters.reserve(4);
    for (int time = 0; time < 4; ++time) {
      reporters.emplace_back([&] { leaderboard::store_race(database, round, false); });
    }
  }
  EXPECT_EQ(leaderboard::earnings_of(database, "Ada"), 550);
}

TEST_F(Leaderboards, InAnEventThatGoesByScoreTheHighestLeads) {
  for (const auto& [player, score] :
       {std::pair("Ada", 900), {"Bo", 1200}, {"Cy", 1200}, {"Ada", 1500}, {"Bo", 100}}) {
    v1::FinishedRace round = race_with_lap(player, 90'000, races_made);
    round.mutable_race()->set_goal("score");
    round.mutable_laps(0)->set_score(score);
    leaderboard::store_race(database, round, false);
  }
  EXPECT_THAT(names(2), ElementsAre("Ada", "Bo", "Cy"));
  EXPECT_EQ(around("Bo", 1).entries(0).score(), 1200);
}

}  // namespace
}  // namespace hairpin::test
