#include "tests/services/leaderboard/made_up_races.hpp"

namespace hairpin::test {
namespace {

class LikeLaps : public Leaderboards {
 protected:
  void store(
      const std::string& player, int time_ms,
      const std::function<void(v1::RankedLap&)>& change = [](auto&) {},
      int physics_version = physics::version) {
    v1::FinishedRace finished = race_with_lap(player, time_ms, races_made);
    change(*finished.mutable_laps(0));
    finished.mutable_race()->set_physics_version(physics_version);
    leaderboard::store_race(database, finished, false);
  }

  static void as_in_physics_2(v1::RankedLap& lap) {
    lap.clear_car_hash();
    lap.clear_conditions();
  }

  v1::GetLeaderboardResponse page(int physics_version = 0, const std::string& conditions = {},
                                  const std::string& car_hash = {}) {
    v1::GetLeaderboardRequest request;
    request.set_track(ring.summary.name());
    request.set_limit(10);
    request.set_physics_version(physics_version);
    request.set_conditions(conditions);
    request.set_car_hash(car_hash);
    return leaderboard::read_leaderboard(database, request);
  }

  static std::vector<int> times_on(const v1::GetLeaderboardResponse& page) {
    std::vector<int> times;
    std::ranges::transform(page.entries(), std::back_inserter(times),
                           &v1::LeaderboardEntry::time_ms);
    return times;
  }

  const std::string other_hash = std::string(64, 'a');
};

TEST_F(LikeLaps, OneRaceGivesADryLapAndAWetOneToLeaderboardsOfTheirOwn) {
  v1::FinishedRace showers = race_with_lap("ada", 20'000, 1);
  v1::RankedLap wet = showers.laps(0);
  wet.set_conditions("wet");
  wet.set_time_ms(24'000);
  wet.set_towed(true);
  *showers.add_laps() = wet;
  leaderboard::store_race(database, showers, false);

  EXPECT_THAT(times_on(page()), ElementsAre(20'000));
  EXPECT_THAT(times_on(page(0, "dry")), ElementsAre(20'000));
  ASSERT_THAT(times_on(page(0, "wet")), ElementsAre(24'000));
  EXPECT_FALSE(page().entries(0).towed());
  EXPECT_TRUE(page(0, "wet").entries(0).towed());
  strike("1", "ada");
  EXPECT_THAT(page().leaderboards(), IsEmpty());
}

TEST_F(LikeLaps, AChangedCarHasALeaderboardOfItsOwnThatIsNotTheCurrentOne) {
  store("ada", 20'000);
  store("ada", 15'000, [&](v1::RankedLap& lap) { lap.set_car_hash(other_hash); });

  const v1::GetLeaderboardResponse shipped = page();
  EXPECT_THAT(times_on(shipped), ElementsAre(20'000));
  EXPECT_TRUE(shipped.key().current());
  ASSERT_EQ(shipped.leaderboards_size(), 2);
  const v1::GetLeaderboardResponse changed = page(0, "", shipped.leaderboards(0).key().car_hash());
  EXPECT_THAT(times_on(changed), ElementsAre(15'000));
  EXPECT_FALSE(changed.key().current());

  const v1::GetProfileResponse profile = leaderboard::read_profile(database, "ada");
  ASSERT_EQ(profile.bests_size(), 2);
  EXPECT_EQ(profile.bests(0).entry().time_ms(), 20'000);
  EXPECT_EQ(profile.bests(1).key().car_hash(), other_hash);
}

TEST_F(LikeLaps, AnEarlierPhysicsVersionStaysReadableWithItsMarks) {
  store("ada", 18'000, as_in_physics_2, 2);
  store("bo", 19'000, as_in_physics_2, 2);
  database.query("UPDATE races SET verification = 'verified' WHERE id = '1'");
  EXPECT_THAT(times_on(page()), IsEmpty());
  store("ada", 20'000);

  for (const char* conditions : {"", "dry", "wet"}) {
    const v1::GetLeaderboardResponse earlier = page(2, conditions);
    ASSERT_THAT(times_on(earlier), ElementsAre(18'000, 19'000));
    EXPECT_EQ(earlier.entries(0).verification(), "verified");
    EXPECT_EQ(earlier.entries(1).verification(), "unchecked") << "It was never queued.";
    EXPECT_EQ(earlier.key().conditions(), "");
    EXPECT_FALSE(earlier.key().current());
  }
  EXPECT_THAT(times_on(page(physics::version)), ElementsAre(20'000));
  EXPECT_THAT(times_on(page(1)), IsEmpty());
}

TEST_F(LikeLaps, InAnotherPhysicsVersionTheCarIsByDefaultOneThatHasTimes) {
  constexpr int version = physics::version + 1;
  store(
      "ada", 15'000, [&](v1::RankedLap& lap) { lap.set_car_hash(other_hash); }, version);
  EXPECT_THAT(times_on(page(version)), ElementsAre(15'000));
  store(
      "ada", 20'000, [](auto&) {}, version);
  EXPECT_THAT(times_on(page(version)), ElementsAre(20'000));
}

TEST_F(LikeLaps, BadConditionsOrABadHashAreRefusedByName) {
  EXPECT_THAT(error_of([&] { page(0, "damp"); }), HasSubstr(R"("dry" or "wet", not "damp")"));
  EXPECT_THAT(error_of([&] { page(0, "", "3fa9"); }), HasSubstr("not a car's hash"));
}

}  // namespace
}  // namespace hairpin::test
