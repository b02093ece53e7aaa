// Medals and the daily track, with the real AI in its own process.

#include "services/leaderboard/medals.hpp"

#include "core/competition/medal.hpp"
#include "core/replay/replay.hpp"
#include "platform/folders.hpp"
#include "services/leaderboard/daily.hpp"
#include "services/leaderboard/medal_maker.hpp"
#include "services/leaderboard/medal_progress.hpp"
#include "services/leaderboard/verdicts.hpp"
#include "tests/services/leaderboard/made_up_races.hpp"

namespace hairpin::test {
namespace {

class Medals : public Leaderboards {
 protected:
  static constexpr int first_day = 20'819;  // 2027-01-01

  static std::int64_t noon_of(int day) { return (day * 24LL + 12) * 3'600'000; }

  v1::GetMedalsRequest ring_request(const std::string& car = {}) {
    v1::GetMedalsRequest request;
    request.set_track(ring.summary.name());
    request.set_car(car);
    return request;
  }
  v1::GetMedalsResponse ring_medals() { return leaderboard::read_medals(database, ring_request()); }

  v1::GetDailyResponse daily(int today, const std::string& viewer = {}, int limit = 10,
                             const std::string& date = {}) {
    v1::GetDailyRequest request;
    request.set_viewer_id(viewer);
    request.set_limit(limit);
    request.set_date(date);
    while (!leaderboard::read_daily(database, request, today) && maker.make_one()) {
    }
    return leaderboard::read_daily(database, request, today).value();
  }

  std::vector<std::string> daily_names(int today) {
    const v1::GetDailyResponse board = daily(today);
    std::vector<std::string> all;
    for (const v1::LeaderboardEntry& entry : board.entries()) {
      all.push_back(entry.name());
    }
    return all;
  }

  /// Returns the race's id.
  std::string set_time(const std::string& player, int time_ms, int day) {
    const v1::FinishedRace finished = race_with_lap(player, time_ms, noon_of(day));
    leaderboard::store_race(database, finished, false);
    return finished.race().id();
  }

  void add_other_track(const std::string& name) {
    leaderboard::PackedTrack other = leaderboard::pack_folder(fixture("track-with-model"));
    other.summary.set_name(name);
    leaderboard::store_track(database, other);
  }

  leaderboard::MedalMaker maker{database, program_folder() / "../bin/hairpin-medal-laps"};
};

TEST_F(Medals, AreDrivenOnlyOnceAskedForAndEachHasAGhostOfItsTime) {
  EXPECT_FALSE(maker.make_one());
  EXPECT_EQ(ring_medals().state(), "pending");
  EXPECT_TRUE(maker.make_one());
  const v1::GetMedalsResponse medals = ring_medals();
  ASSERT_EQ(medals.times_ms_size(), 4);
  EXPECT_FALSE(maker.make_one());
  for (int i = 0; i < 4; ++i) {
    EXPECT_TRUE(i == 0 || medals.times_ms(i) < medals.times_ms(i - 1));
    v1::GetMedalGhostRequest request;
    *request.mutable_medals() = ring_request();
    request.set_medal(std::string(competition::medal_names.values.at(i)));
    const replay::Replay ghost =
        replay::read_replay(leaderboard::medal_ghost(database, request).value(), "The ghost");
    EXPECT_EQ(ghost.index.laps.at(0).at(0).time_ms, medals.times_ms(i));
    EXPECT_EQ(ghost.track().hash, ring.summary.hash());
  }
  EXPECT_EQ(leaderboard::read_medals(database, ring_request("rally")).state(), "pending");
  EXPECT_THROW(leaderboard::read_medals(database, ring_request("freeride")), services::Refusal);
}

TEST_F(Medals, AReplicaTakesOverFromOneThatDiedOnceItsClaimLapses) {
  ring_medals();
  EXPECT_THROW(leaderboard::MedalMaker(database, "/no/such/program").make_one(), Error);
  EXPECT_FALSE(maker.make_one());
  database.query("UPDATE medal_sets SET due_at = due_at - interval '1 minute'");
  EXPECT_TRUE(maker.make_one());
  EXPECT_EQ(ring_medals().state(), "ready");
}

TEST_F(Medals, AnEventWhoseProgramKeepsCrashingHasNoneAndIsNoDailyTrack) {
  ring_medals();
  leaderboard::MedalMaker crashing(database, "/bin/false");
  for (int tries = 0; tries < 3; ++tries) {
    EXPECT_TRUE(crashing.make_one());
  }
  EXPECT_EQ(ring_medals().state(), "none");
  EXPECT_THROW(daily(first_day), services::Refusal);
}

TEST_F(Medals, ADaysTrackStaysAndTheTracksTakeTurns) {
  const std::string first = daily(first_day).event().track();
  add_other_track("other");
  EXPECT_EQ(daily(first_day).event().track(), first);
  EXPECT_EQ(daily(first_day).date(), "2027-01-01");
  EXPECT_EQ(daily(first_day + 1).event().track(), "other");
  EXPECT_EQ(daily(first_day + 2).event().track(), first);
  EXPECT_EQ(daily(first_day + 2, "", 10, "2027-01-02").event().track(), "other");
  for (const char* date : {"2026-12-31", "2027-01-04", "2027-02-30", "tomorrow"}) {
    EXPECT_THROW(daily(first_day + 2, "", 10, date), services::Refusal) << date;
  }
}

TEST_F(Medals, TodaysTrackFollowsANewVersionOfIt) {
  const v1::GetDailyResponse before = daily(first_day);
  add_other_track(ring.summary.name());
  daily(first_day);
  maker.make_one();
  const v1::GetDailyResponse after = daily(first_day);
  EXPECT_EQ(after.event().track(), before.event().track());
  EXPECT_NE(after.event().track_hash(), before.event().track_hash());
}

TEST_F(Medals, TheDailyBoardHasEachPlayersBestLapOfThatDayThatStillCounts) {
  set_time("ada", 10'000, first_day - 1);
  set_time("ada", 23'000, first_day);
  const std::string adas_best = set_time("ada", 20'000, first_day);
  const std::string bos = set_time("bo", 21'000, first_day);
  set_time("cy", 22'000, first_day);
  set_time("cy", 11'000, first_day + 1);
  leaderboard::store_race(database, race_with_lap("bot", 9000, noon_of(first_day), true), false);
  v1::FinishedRace wet = race_with_lap("di", 9000, noon_of(first_day));
  wet.mutable_laps(0)->set_conditions("wet");
  leaderboard::store_race(database, wet, false);
  EXPECT_THAT(daily_names(first_day), testing::ElementsAre("ada", "bo", "cy"));

  const v1::GetDailyResponse top = daily(first_day, "cy", 1);
  EXPECT_EQ(top.entries_size(), 1);
  EXPECT_EQ(top.total(), 3);
  EXPECT_EQ(top.own().rank(), 3);
  EXPECT_EQ(top.own().time_ms(), 22'000);

  strike(adas_best, "ada");
  EXPECT_THAT(daily_names(first_day), testing::ElementsAre("bo", "cy", "ada"));
  leaderboard::record_verdict(database, bos, replay::Outcome::mismatch);
  delete_account("cy");
  EXPECT_THAT(daily_names(first_day), testing::ElementsAre("ada"));
}

TEST_F(Medals, TheDailyBoardGivesAPrivateRacesIdOnlyToItsRacers) {
  v1::FinishedRace finished = race_with_lap("ada", 20'000, noon_of(first_day));
  finished.mutable_race()->set_is_private(true);
  leaderboard::store_race(database, finished, false);
  EXPECT_EQ(daily(first_day, "ada").entries(0).race_id(), finished.race().id());
  const std::string alias = daily(first_day, "bo").entries(0).race_id();
  EXPECT_NE(alias, finished.race().id());
  EXPECT_NE(alias, "");
}

TEST_F(Medals, TheArchiveListsEarlierDaysWithTheirWinners) {
  for (int day = first_day; day <= first_day + 3; ++day) {
    daily(day);
  }
  set_time("ada", 21'000, first_day);
  set_time("bo", 20'000, first_day);
  v1::ListPastDailiesRequest request;
  request.set_limit(2);
  const auto newest = leaderboard::list_past_dailies(database, request, first_day + 3);
  ASSERT_EQ(newest.days_size(), 2);
  EXPECT_EQ(newest.days(0).date(), "2027-01-03");
  EXPECT_EQ(newest.days(0).players(), 0);
  request.set_cursor(newest.next());
  const auto oldest = leaderboard::list_past_dailies(database, request, first_day + 3);
  ASSERT_EQ(oldest.days_size(), 1);
  EXPECT_EQ(oldest.days(0).winner(), "bo");
  EXPECT_EQ(oldest.days(0).players(), 2);
  EXPECT_EQ(oldest.next(), "");
}

TEST_F(Medals, AStreakLastsUntilAWholeDayIsMissed) {
  for (const int day : {0, 1, 2, 4, 5}) {
    daily(first_day + day);
    set_time("ada", 20'000, first_day + day);
  }
  const auto streak = [&](int day) {
    const v1::DailyStreak found = leaderboard::daily_streak(database, "ada", first_day + day);
    return std::tuple(found.current(), found.longest(), found.days(), found.today());
  };
  EXPECT_EQ(streak(5), std::tuple(2, 3, 5, true));
  EXPECT_EQ(streak(6), std::tuple(2, 3, 5, false));
  EXPECT_EQ(streak(7), std::tuple(0, 3, 5, false));
}

TEST_F(Medals, AStreakOutlastsAnUpdateOfThePhysics) {
  for (const int day : {0, 1, 2}) {
    daily(first_day + day);
    v1::FinishedRace finished = race_with_lap("ada", 20'000, noon_of(first_day + day));
    // The update comes in the course of the second day, after Ada's lap.
    finished.mutable_race()->set_physics_version(physics::version - (day < 2 ? 1 : 0));
    leaderboard::store_race(database, finished, false);
    if (day == 0) {
      database.query("UPDATE medal_sets SET physics_version = physics_version - 1");
    }
  }
  EXPECT_EQ(leaderboard::daily_streak(database, "ada", first_day + 2).current(), 3);
}

TEST_F(Medals, OnlyTwentyMayWaitBeforeThoseOfTracksOutsideTheRotationAreRefused) {
  add_other_track("replaced");
  v1::GetMedalsRequest unlisted;
  unlisted.set_track(leaderboard::find_track(database, "replaced").hash());
  database.query("DELETE FROM track_names WHERE name = 'replaced'");
  v1::TimedEvent event = ring_medals().event();
  for (int waiting = 1; waiting < 19; ++waiting) {
    event.set_event(std::to_string(waiting));
    leaderboard::request_medals(database, event, leaderboard::MedalUrgency::awaited);
  }
  for (int asks = 0; asks < 2; ++asks) {
    EXPECT_EQ(leaderboard::read_medals(database, unlisted).state(), "pending");
  }
  unlisted.set_car("rally");
  EXPECT_THAT(error_of([&] { leaderboard::read_medals(database, unlisted); }),
              HasSubstr("too many medals"));
  EXPECT_EQ(leaderboard::read_medals(database, ring_request("rally")).state(), "pending");
}

TEST_F(Medals, ProgressListsEveryEventAndFollowsTheLapsThatCount) {
  add_other_track("undriven");
  const auto progress = [&] {
    return leaderboard::read_medal_progress(database, "ada", first_day);
  };
  set_time("ada", 90'000, first_day);
  EXPECT_TRUE(progress().pending());
  EXPECT_TRUE(maker.make_one());
  EXPECT_FALSE(maker.make_one());
  const int gold_ms = ring_medals().times_ms(2);
  const std::string race = set_time("ada", gold_ms, first_day);
  EXPECT_FALSE(progress().pending());
  ASSERT_EQ(progress().events_size(), 2);
  EXPECT_EQ(progress().events(0).best_ms(), gold_ms);
  EXPECT_EQ(progress().events(0).times_ms(2), gold_ms);
  EXPECT_EQ(progress().events(1).best_ms(), 0);
  strike(race, "ada");
  EXPECT_EQ(progress().events(0).best_ms(), 90'000);
}

TEST(MedalTimes, AMedalIsWonByEqualsOrBetter) {
  using competition::Medal;
  const competition::MedalTimes times{{40, 30, 20, 10}};
  EXPECT_EQ(medal_won(times, 0), std::nullopt);
  EXPECT_EQ(medal_won(times, 41), std::nullopt);
  EXPECT_EQ(medal_won(times, 21), Medal::silver);
  EXPECT_EQ(medal_won(times, 20), Medal::gold);
  EXPECT_EQ(next_medal(times, 20), Medal::author);
  EXPECT_EQ(next_medal(times, 10), std::nullopt);
}

}  // namespace

}  // namespace hairpin::test
