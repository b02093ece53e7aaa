#include "core/maths/random.hpp"
#include "core/race/results.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

std::vector<race::Input> random_inputs(int racers, Random& random) {
  std::vector<race::Input> inputs(racers);
  for (race::Input& input : inputs) {
    input.controls = pedals(random.uniform(0.5F, 1), 0, random.uniform(-1, 1));
  }
  return inputs;
}

/// Twelve cars thrown at two that are parked by the barrier.
void start_pile_up(GreenRace& race) {
  const float wall = race.track().road.section(500).left.barrier;
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    const int row = racer / 2;
    race.start_at(
        racer, 500 - 6 * static_cast<float>(row),
        wall - 1.2F - 2.1F * static_cast<float>(racer % 2) - 0.3F * static_cast<float>(row),
        8 * static_cast<float>(row));
  }
  race.hold(pedals(0, 0, 0.6F), 48);
}

TEST(Race, SavedInAPileUpItRunsOnTheSameInAFreshWorldAndAUsedOne) {
  const TrackPointer track = strip();
  GreenRace original(track, 14);
  start_pile_up(original);
  int touching = 0;
  for (int racer = 0; racer < original.racer_count(); ++racer) {
    touching += original.readings(racer).impact_speed > 0 ? 1 : 0;
  }
  ASSERT_GE(touching, 6);
  const Bytes saved = original.save();

  race::Race fresh(track, settings_on(*track, 14));
  GreenRace used(track, 14);
  start_pile_up(used);
  used.hold(pedals(1, 0, -1), 100);
  GreenRace never_saved(track, 14);
  start_pile_up(never_saved);
  fresh.restore(saved);
  used.restore(saved);

  Random random(1);
  for (int tick = 0; tick < 600; ++tick) {
    const auto inputs = random_inputs(14, random);
    for (race::Race* race :
         std::initializer_list<race::Race*>{&original, &fresh, &used, &never_saved}) {
      race->step(inputs);
    }
    ASSERT_EQ(race::checksum(fresh), race::checksum(original)) << tick;
    ASSERT_EQ(race::checksum(used), race::checksum(original)) << tick;
  }
  EXPECT_EQ(race::checksum(never_saved), race::checksum(original));
  EXPECT_NE(original.save(), saved);
}

TEST(Race, ADamagedSaveIsRefusedAndChangesNothing) {
  GreenRace race(shipped_track(), 3);
  const Bytes saved = race.save();
  race.hold(pedals(1), 60);
  const std::string before = race::checksum(race);
  for (std::size_t length = 0; length < saved.size(); length += 37) {
    ASSERT_THROW(race.restore(saved.substr(0, length)), Error);
  }
  EXPECT_THAT(error_of([&] { race.restore(GreenRace(strip()).save()); }),
              HasSubstr("other settings"));
  EXPECT_EQ(race::checksum(race), before);
}

TEST(Race, AStragglerIsGivenTimeAndThenDoesNotFinish) {
  const TrackPointer track = shipped_track();
  race::Race race(track, settings_on(*track, 1, 1));
  ai::Field field(race);
  std::vector<race::Input> inputs(2);
  while (!race.over()) {
    field.drive_fillers(race, inputs);
    race.step(inputs);
  }
  const std::vector<race::Result> results = race::results_of(race);
  EXPECT_TRUE(results[0].finished && results[0].ai);
  EXPECT_FALSE(results[1].finished);
  EXPECT_NEAR(race.seconds() - results[0].total_ms / 1000.0, 60, 0.1);
  EXPECT_EQ(race.standing(0).ranked_lap_ms(), 0) << "What the AI drove must not rank.";
  EXPECT_LT(race.state(0).speed(), 0.5F) << "The winner should have pulled up.";
}

TEST(Race, EndsEvenIfNobodyMoves) {
  GreenRace race(shipped_track());
  race.hold({}, 5 * 60 * 60);
  EXPECT_TRUE(race.over());
}

TEST(Race, ACarThatResetsOntoAnotherIsAGhostUntilItIsClear) {
  GreenRace race(strip(), 2);
  race.start_at(0, 500);
  race.start_at(1, 502, 10);
  race.step(std::vector<race::Input>{{}, {reset_button()}});
  race.hold({}, 300);
  EXPECT_TRUE(race.car(1).ghost);
  EXPECT_NEAR(race.car(0).pose.position.x, 500, 0.01F);
  for (int tick = 0; tick < 120; ++tick) {
    race.step(std::vector<race::Input>{{}, {pedals(1)}});
  }
  EXPECT_FALSE(race.car(1).ghost);
}

TEST(Race, ACarThatDrivesTheWrongWayIsAGhostUntilItHasTurnedRoundAndIsClear) {
  GreenRace race(strip(), 2);
  race.start_at(0, 500);
  race.start_at(1, 540, 0, 20);
  aim_car(race, 1, pi);
  race.hold({}, 180);
  EXPECT_LT(race.car(1).pose.position.x, 495);
  EXPECT_EQ(race.standing(0).contacts, 0);
  race.hold(pedals(0, 0.25F), 600);
  EXPECT_TRUE(race.car(1).ghost) << "It has stopped, but still faces the traffic.";
  for (const float metres_ahead : {1.0F, 10.0F}) {
    car::State turned = race.car(1);
    turned.pose = {race.car(0).pose.position + metres_ahead * x_axis, race.car(0).pose.rotation};
    race.set_state(1, turned);
    race.hold({}, 5);
    EXPECT_EQ(race.car(1).ghost, metres_ahead < 5);
  }
}

TEST(Race, SettingsThatDoNotSuitTheTrackAreRefused) {
  const TrackPointer small = track_from(circle_csv(20));
  EXPECT_THAT(error_of([&] { race::Race(small, settings_on(*small, 0, 32)); }),
              HasSubstr("has room for 1 to"));
  EXPECT_THAT(error_of([&] { race::settings_for(*small, "ring", 1, {}, "arena"); }),
              HasSubstr("mode \"circuit\""));
  EXPECT_THAT(error_of([&] { race::settings_for(*small, "ring", 1, "sprint"); }),
              HasSubstr("It has: race"));
}

}  // namespace
}  // namespace hairpin::test
