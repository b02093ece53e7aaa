#include "services/leaderboard/verdicts.hpp"

#include <thread>

#include "services/leaderboard/check_queue.hpp"
#include "services/leaderboard/replay_expiry.hpp"
#include "services/leaderboard/verifier.hpp"
#include "tests/services/leaderboard/made_up_races.hpp"

namespace hairpin::test {
namespace {

class Verdicts : public Leaderboards {
 protected:
  using Outcome = replay::Outcome;

  void store(const std::string& player, int time_ms) {
    leaderboard::store_race(database, race_with_lap(player, time_ms, races_made), false);
  }

  bool judge(int race, Outcome outcome) {
    return leaderboard::record_verdict(database, std::to_string(race), outcome);
  }

  std::string next_check() {
    const std::optional<leaderboard::CheckClaim> claim = leaderboard::claim_check(database);
    return claim ? claim->race_id : "none";
  }

  std::int64_t races_withheld() { return leaderboard::check_backlog(database).races_withheld; }
};

TEST_F(Verdicts, RatedRacesAndTheTopHundredAreCheckedFirstAndThenEveryOtherLap) {
  for (int player = 1; player <= 102; ++player) {
    store(std::to_string(player), 100 * player);
  }
  store("1", 99'000);
  v1::FinishedRace rated = race_between({"ada", "bo"});
  rated.clear_laps();
  leaderboard::store_race(database, rated, false);
  v1::FinishedRace worth_nothing = race_between({"ada"});
  worth_nothing.clear_laps();
  leaderboard::store_race(database, worth_nothing, false);

  for (int race = 1; race <= 100; ++race) {
    ASSERT_EQ(next_check(), std::to_string(race));
    judge(race, Outcome::verified);
  }
  EXPECT_EQ(next_check(), "104");
  store("last", 98'000);
  store("first", 1);
  EXPECT_EQ(next_check(), "107");

  // The 101st and the 102nd rise into the top hundred, ahead of races that have waited longer.
  database.query("UPDATE races SET check_after = '2000-01-01' WHERE id = '103'");
  judge(107, Outcome::mismatch);
  strike("2", "2");
  delete_account("3");
  EXPECT_THAT((std::array{next_check(), next_check(), next_check(), next_check(), next_check()}),
              ElementsAre("101", "102", "103", "106", "none"));
}

TEST_F(Verdicts, ATimeThatIsDisprovedGivesWayToTheNextBestForGood) {
  store("ada", 100);
  store("bo", 200);
  store("ada", 300);
  EXPECT_TRUE(judge(1, Outcome::mismatch));
  EXPECT_THAT(names(), ElementsAre("bo", "ada"));
  EXPECT_THAT(names(10, "1970-Q1"), ElementsAre("bo", "ada"));

  EXPECT_FALSE(judge(1, Outcome::verified));
  strike("1", "ada");
  EXPECT_THAT(error_of([&] { strike("1", "ada", true); }), HasSubstr("does not match its replay"));
  EXPECT_EQ(around("ada", 1).entries(0).time_ms(), 300);
  EXPECT_EQ(races_withheld(), 0);
}

TEST_F(Verdicts, ATimeThatCannotBeCheckedIsWithheldUntilARetryPasses) {
  store("ada", 100);
  EXPECT_TRUE(judge(1, Outcome::cannot_check));
  EXPECT_THAT(names(), IsEmpty());
  EXPECT_EQ(races_withheld(), 1);
  EXPECT_EQ(next_check(), "none");
  EXPECT_EQ(leaderboard::expire_replays(database, std::chrono::days(1)), 0);

  leaderboard::retry_checks_now(database);
  EXPECT_EQ(next_check(), "1");
  EXPECT_FALSE(judge(1, Outcome::cannot_check)) << "It counts as one failure.";
  EXPECT_EQ(next_check(), "none");
  EXPECT_TRUE(judge(1, Outcome::verified));
  EXPECT_THAT(names(), ElementsAre("ada"));
  EXPECT_EQ(races_withheld(), 0);
}

TEST_F(Verdicts, TheOperatorSettlesATimeThatCannotBeChecked) {
  for (const char* player : {"trusted", "doubted"}) {
    store(player, 100);
    judge(races_made, Outcome::cannot_check);
  }
  strike("1", "trusted", true);
  strike("2", "doubted");
  EXPECT_EQ(races_withheld(), 0);
  judge(1, Outcome::cannot_check);
  judge(2, Outcome::verified);
  EXPECT_THAT(names(), ElementsAre("trusted"));
  EXPECT_EQ(around("trusted", 1).entries(0).verification(), "cannot_check");
}

TEST_F(Verdicts, AMismatchUndoesTheRatingsEvenOfThoseWhoHaveBeenRatedSince) {
  leaderboard::store_race(database, race_between({"ada", "bo"}), false);
  const std::string before = rating_of("ada").SerializeAsString();
  leaderboard::store_race(database, race_between({"ada", "bo", "new"}), false);
  leaderboard::store_race(database, race_between({"bo", "cy"}), false);
  leaderboard::store_race(database, race_between({"other", "twin"}), false);
  leaderboard::store_race(database, race_between({"twin", "another"}), false);

  judge(2, Outcome::cannot_check);
  EXPECT_EQ(rating_of("ada").races(), 2);
  judge(2, Outcome::mismatch);
  EXPECT_EQ(rating_of("ada").SerializeAsString(), before);
  EXPECT_EQ(leaderboard::read_profile(database, "ada").history_size(), 1);
  EXPECT_EQ(rating_of("bo").SerializeAsString(), rating_of("twin").SerializeAsString());
  EXPECT_THAT(leaderboard::read_profile(database, "new").ratings(), IsEmpty());
}

TEST_F(Verdicts, ARaceIsLeftAloneByAReplicaOfOtherPhysics) {
  store("earlier", 100);
  store("later", 200);
  database.query("UPDATE races SET physics_version = physics_version + 2 * id::integer - 3");
  leaderboard::Verifier verifier(database, "/bin/false");
  EXPECT_TRUE(verifier.check_one());
  EXPECT_FALSE(verifier.check_one());
  EXPECT_EQ(leaderboard::load_race(database, "1").verification(), "unchecked");
  EXPECT_EQ(leaderboard::load_race(database, "2").verification(), "pending");
  EXPECT_THAT(names(), ElementsAre("earlier", "later"));
  EXPECT_EQ(verifier.races_failed(), 0);
}

TEST_F(Verdicts, ComeWhileTheSamePlayersRacesAreBeingStored) {
  constexpr int count = 15;
  std::vector<v1::FinishedRace> races;
  races.reserve(std::size_t{2} * count);
  for (int race = 0; race < 2 * count; ++race) {
    races.push_back(race_between(race % 2 == 0 ? std::vector<std::string>{"a", "b"}
                                               : std::vector<std::string>{"b", "a"}));
  }
  const auto store_from = [&](int first) {
    for (int race = first; race < first + count; ++race) {
      leaderboard::store_race(database, races[race], false);
    }
  };
  store_from(0);
  {
    const std::jthread storing(store_from, count);
    for (int race = 1; race <= count; ++race) {
      judge(race, Outcome::mismatch);
    }
  }
  const v1::GetLeaderboardResponse page = around("a", 5);
  ASSERT_EQ(page.total(), 2);
  EXPECT_THAT((std::array{page.entries(0).race_id(), page.entries(1).race_id()}),
              ElementsAre("16", "17"));
}

}  // namespace
}  // namespace hairpin::test
