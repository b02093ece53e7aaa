#include "core/race/results.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using race::Flag;

/// Holds `controls` from `first_tick` of the countdown to the green light.
void count_down(race::Race& race, int first_tick, car::Controls controls) {
  while (!race.started()) {
    race.step(std::vector<race::Input>(race.racer_count(),
                                       {race.tick() < first_tick ? car::Controls() : controls}));
  }
}

race::Settings with_real_starts(race::Settings settings) {
  settings.options.real_starts = true;
  return settings;
}

TEST(Start, MovingBeforeTheGreenLightEarnsADriveThroughAndSpoilsTheLap) {
  const TrackPointer track = shipped_track();
  race::Race race(track, with_real_starts(settings_on(*track, 1)));
  count_down(race, race::countdown_ticks - 15, pedals(1));
  EXPECT_TRUE(race.standing(0).jumped_start);
  EXPECT_EQ(race.standing(0).drive_throughs, 1);
  EXPECT_FALSE(race.standing(0).lap_is_clean);
}

TEST(Start, RevvingOnTheHandbrakeIsNoJumpAndNothingRollsOnAHill) {
  car::Controls revving = pedals(1);
  revving.set(car::Button::handbrake, true);
  for (const car::Controls controls : {revving, pedals(0), pedals(0, 1)}) {
    const TrackPointer hill = strip(-0.2);
    race::Race race(hill, with_real_starts(settings_on(*hill, 1)));
    const Vec3 start = race.state(0).pose.position;
    count_down(race, 0, controls);
    EXPECT_LT(glm::distance(race.state(0).pose.position, start), 0.03F);
    EXPECT_EQ(race.body<car::Car>(0).state().rpm > 5000, controls == revving);
    EXPECT_EQ(race.standing(0).penalties, 0);
  }
}

TEST(Penalty, OneThatIsNeverServedIsAddedToTheTimeAndCanCostThePlace) {
  const TrackPointer track = strip();
  race::Race race(track, with_real_starts(settings_on(*track, 2)));
  while (!race.over()) {
    race.step(std::vector<race::Input>{{pedals(1)}, {pedals(race.started() ? 1 : 0)}});
  }
  const std::vector<race::Result> results = race::results_of(race);
  EXPECT_EQ(results[1].racer, 0);
  EXPECT_TRUE(results[1].jump_start);
  EXPECT_EQ(results[1].total_ms, results[1].best_lap_ms + 10'000);
  EXPECT_LT(results[1].best_lap_ms, results[0].total_ms) << "It was first over the line.";
}

/// A circuit whose pit lane is straight.
class Pits : public testing::Test {
 protected:
  void put(float into, float out, float speed) {
    race.start_at(0, distance_at(into), lane.side * out, speed);
  }
  float distance_at(float into) const { return track->road.wrap(lane.start + into); }
  float into() const { return track->road.into_pit_lane(race.readings(0).place.value().distance); }
  float out() const { return lane.side * race.readings(0).place.value().offset; }

  /// Flat out to the end of the wall. Returns the highest speed beside it.
  float drive_out() {
    float fastest = 0;
    for (int tick = 0; tick < 60 * physics::ticks_per_second && into() < lane.wall_end() + 3;
         ++tick) {
      race.hold(pedals(into() < lane.wall_start() ? 0.1F : 1), 1);
      fastest = std::max(fastest, lane.is_walled(into()) ? race.car(0).speed() : 0);
    }
    return fastest;
  }

  void owe_a_drive_through() {
    race::Standing standing = race.standing(0);
    standing.drive_throughs = 1;
    race.set_standing(0, standing);
  }

  const TrackPointer track = shipped_track("larch-valley");
  const track::PitLane lane = track->road.pit_lane().value();
  GreenRace race{track, 1, 5};
};

TEST_F(Pits, TheLimiterHoldsTheLimitAndADriveThroughIsServed) {
  owe_a_drive_through();
  put(lane.wall_start() - 3, lane.fast_lane(), 10);
  EXPECT_NEAR(drive_out(), kmh(60), kmh(2));
  EXPECT_EQ(race.standing(0).drive_throughs + race.standing(0).penalties, 0);
}

TEST_F(Pits, ComingInTooFastEarnsOnePenaltyAndServesNone) {
  owe_a_drive_through();
  put(lane.wall_start() - 3, lane.fast_lane(), kmh(90));
  drive_out();
  EXPECT_EQ(race.standing(0).penalties, 1);
  EXPECT_EQ(race.standing(0).drive_throughs, 2);
  EXPECT_EQ(race.standing(0).last_offence, race::Offence::pit_speeding);
}

TEST_F(Pits, NeitherTheRoadBesideThemNorTheExitAloneCounts) {
  owe_a_drive_through();
  put(lane.wall_start() - 3, 0, kmh(200));
  drive_out();
  put(lane.wall_end() - 10, lane.fast_lane(), 0);
  drive_out();
  EXPECT_EQ(race.standing(0).drive_throughs, 1);
  EXPECT_EQ(race.standing(0).penalties, 0);
}

TEST_F(Pits, OnlyItsOwnBoxRepairsACarAndAResetNeitherRepairsItNorLetsItOut) {
  const auto wait_in_box = [&](int box) {
    put(lane.box_of(box), lane.box_row(), 0);
    car::State car = race.car(0);
    car.damage = 0.6F;
    race.set_state(0, car);
    race.hold({}, 6 * physics::ticks_per_second);
    EXPECT_EQ(race.car(0).damage, 0.6F) << "A repair takes time.";
    race.hold({}, 2 * physics::ticks_per_second);
  };
  wait_in_box(1);
  race.hold(reset_button(), 1);
  EXPECT_EQ(race.car(0).damage, 0.6F);
  EXPECT_NEAR(out(), lane.fast_lane(), 0.1F);
  wait_in_box(0);
  EXPECT_EQ(race.car(0).damage, 0);
  EXPECT_EQ(race.standing(0).pit_stops, 1);
}

TEST_F(Pits, TheWallHoldsFromBothSidesAndEndOn) {
  for (const float angle : {0.1F, 0.7F, pi / 2}) {
    for (const float way : {1.0F, -1.0F}) {
      put(lane.wall_start() + 30, lane.wall - 4 * way, 75);
      aim_car(race, 0, angle * way * lane.side);
      for (int tick = 0; tick < 90; ++tick) {
        race.hold(pedals(1), 1);
        ASSERT_GT((lane.wall - out()) * way, 0.9F) << angle << " " << way;
      }
    }
  }
  for (const float aside : {-0.6F, -0.3F, 0.0F, 0.45F}) {
    put(lane.wall_start() - 20, lane.wall + aside, 75);
    for (int tick = 0; tick < 120; ++tick) {
      race.hold({}, 1);
      ASSERT_TRUE(into() < lane.wall_start() || std::abs(out() - lane.wall) > 0.9F) << aside;
      ASSERT_LT(race.car(0).speed(), 76);
    }
  }
}

TEST(Damage, AScrapeDoesNoneAndACrashCostsPowerUnlessItIsOff) {
  const TrackPointer track = strip();
  const auto after_hit = [&](float angle, bool damage) {
    race::Settings settings = settings_on(*track, 1);
    settings.options.damage = damage;
    settings.entrants[0].ai = true;  // A player's wreck would come back half mended.
    GreenRace race(track, settings);
    race.start_at(0, 500, track->road.section(500).left.barrier - 3, 50);
    aim_car(race, 0, angle);
    race.hold({}, 120);
    race.hold(reset_button(), 1);
    race.hold(pedals(1), 300);
    EXPECT_GE(race.standing(0).contacts, 1);
    return race.car(0);
  };
  EXPECT_EQ(after_hit(0.06F, true).damage, 0);
  EXPECT_EQ(after_hit(pi / 2, false).damage, 0);
  EXPECT_EQ(after_hit(pi / 2, true).damage, 1);
  EXPECT_LT(after_hit(pi / 2, true).speed(), 0.7F * after_hit(pi / 2, false).speed());
}

TEST(Flags, YellowIsShownOnTheWayToAStoppedCarAndNowhereElse) {
  GreenRace race(strip(), 4);
  race.start_at(0, 1500);
  race.hold({}, 7 * physics::ticks_per_second);
  race.start_at(1, 1350, 5, 20);
  race.start_at(2, 1000, 5, 20);
  race.start_at(3, 1510, 5, 20);
  race.hold({}, 30);
  EXPECT_EQ(race.standing(1).flag, Flag::yellow);
  EXPECT_EQ(race.standing(2).flag, Flag::none);
  EXPECT_EQ(race.standing(3).flag, Flag::none);
}

TEST(Flags, BlueIsForACarAboutToBeLappedAndChequeredForTheFinish) {
  const TrackPointer track = shipped_track("larch-valley");
  const float lap = track->road.length();
  GreenRace race(track, 4, 3);
  race.start_at(0, 100, 0, 30);
  race.start_at(1, 80, 3, 30);
  race.start_at(2, 95 + lap, -3, 30);
  race.start_at(3, 3 * lap - 80, 0, 30);
  race.hold({}, 15);
  EXPECT_EQ(race.standing(0).flag, Flag::blue);
  EXPECT_EQ(race.standing(1).flag, Flag::none) << "The leader is past it.";
  EXPECT_EQ(race.standing(2).flag, Flag::none);
  EXPECT_EQ(race.standing(3).flag, Flag::chequered);
}

TEST(Weather, ShowersComeDuringTheRaceAndLengthenTheBraking) {
  const TrackPointer track = strip();
  race::Settings settings = settings_on(*track, 1);
  settings.options.weather = race::Weather::showers;
  GreenRace race(track, settings);
  const auto braking_distance = [&] {
    race.start_at(0, 500, 0, 30);
    while (race.car(0).speed() > 1) {
      race.hold(pedals(0, 1), 1);
    }
    return race.car(0).pose.position.x - 500;
  };
  const float dry = braking_distance();
  race.hold({}, 90 * physics::ticks_per_second);
  EXPECT_NEAR(dry / braking_distance(), 0.72F, 0.04F);
}

}  // namespace
}  // namespace hairpin::test
