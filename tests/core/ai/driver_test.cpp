#include "core/track/track_folder.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(Driver, AFullGridFinishesOnEveryShippedRoadInEveryCar) {
  for (const auto& folder : track::shipped_tracks()) {
    const TrackPointer track = track::load_track(folder).track;
    if (track->is_open_country()) {
      continue;
    }
    for (const char* car : {"gt", "rally", "muscle"}) {
      race::Race race(track, settings_on(*track, 0, race::max_racers, 1, car));
      let_ai_drive(race);
      int contacts = 0;
      for (int racer = 0; racer < race.racer_count(); ++racer) {
        EXPECT_TRUE(race.standing(racer).finished()) << folder << " " << car << " " << racer;
        contacts += race.standing(racer).contacts;
      }
      EXPECT_LT(contacts, 0.3 * race::max_racers) << folder << " " << car;
    }
  }
}

TEST(Driver, EachKindLapsInTheRainAndTheHybridIsFastest) {
  const TrackPointer track = shipped_track();
  race::Settings settings = settings_on(*track, 0, 1);
  settings.options.weather = race::Weather::rain;
  settings.entrants[0].skill = 1;
  std::vector<int> times;
  for (const auto kind : {ai::DriverKind::hybrid, ai::DriverKind::sector, ai::DriverKind::sensor}) {
    race::Race race(track, settings);
    ai::Field field(race);
    field.set_kind(kind);
    drive_until(race, field, [] { return false; });
    ASSERT_TRUE(race.standing(0).finished());
    EXPECT_EQ(race.standing(0).resets + race.standing(0).contacts, 0);
    times.push_back(race.standing(0).finish_ms);
  }
  EXPECT_LT(times[0], std::min(times[1], times[2]));
}

TEST(Driver, TakesAHumanTimeToSeeTheLight) {
  GreenRace race(shipped_track());
  let_ai_drive(race, 9);
  EXPECT_EQ(race.car(0).controls.throttle(), 0);
  let_ai_drive(race, 20);
  EXPECT_GT(race.car(0).controls.throttle(), 0.8F);
}

TEST(Driver, TheWholeGridGetsAwayTogether) {
  const TrackPointer track = shipped_track("larch-valley");
  race::Race race(track, settings_on(*track, 0, 16));
  let_ai_drive(race, race::countdown_ticks + 2 * physics::ticks_per_second);
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    EXPECT_GT(race.state(racer).speed(), 5) << racer;
  }
}

/// Drives on until the car has made `metres` more, for 25 s at most.
bool gets_going(GreenRace& race, const ai::Guides& guides, double metres) {
  ai::Field field(race, guides);
  const double goal = race.standing(0).progress.travelled + metres;
  for (int tick = 0;
       tick < 25 * physics::ticks_per_second && race.standing(0).progress.travelled < goal;
       ++tick) {
    race.hold(field.drive(race, 0), 1);
  }
  return race.standing(0).progress.travelled >= goal;
}

/// A ring with a ramp, after which the road drops 2.5 m within 8 m.
TrackPointer ring_with_a_jump() {
  track::Track ring = import_csv(circle_csv(150)).track;
  std::vector<track::RoadNode> nodes(ring.road.nodes().begin(), ring.road.nodes().end());
  for (int i = 0; i < std::ssize(nodes); ++i) {
    const float past_lip = ring.road.node_distance(i) - 500;
    nodes[i].centre.z = std::max(2.5F - std::max(-past_lip / 8, past_lip / 3), 0.0F);
  }
  ring.road = track::Road(nodes, true);
  return std::make_shared<const track::Track>(std::move(ring));
}

TEST(Driver, FromRestAtAnyResetPointItReachesTheNextGateWithNoSecondReset) {
  for (const TrackPointer& track :
       {shipped_track("larch-valley"), track_from(figure_of_eight_csv()),
        track_from(stadium_csv(220, 4.5)), ring_with_a_jump()}) {
    const ai::Guides guides = ai::make_guides(*track, settings_on(*track, 1));
    for (int point = 0; point < 40; ++point) {
      GreenRace race(track, 1, 2);
      race.start_at(0, 3 + track->road.length() * static_cast<float>(point) / 41);
      race.hold(reset_button(), 1);
      const race::Progress& progress = race.standing(0).progress;
      ASSERT_TRUE(gets_going(
          race, guides, race.course().gate_distance(progress.gates_passed) - progress.travelled))
          << point;
      ASSERT_EQ(race.standing(0).resets, 1) << point;
    }
  }
}

TEST(Driver, RecoversFromNoseToAWallFromFacingBackwardAndFromItsRoof) {
  const TrackPointer track = shipped_track();
  const ai::Guides guides = ai::make_guides(*track, settings_on(*track, 1));
  for (const float distance : {30.0F, 115.0F, 330.0F}) {
    const track::RoadSection section = track->road.section(distance);
    for (const auto& [offset, turn, resets] :
         {std::tuple{section.left.barrier - 2.4F, glm::angleAxis(pi / 2, z_axis), 0},
          {2.4F - section.right.barrier, glm::angleAxis(-pi / 2, z_axis), 0},
          {0.0F, glm::angleAxis(pi, z_axis), 0},
          {0.0F, glm::angleAxis(pi, x_axis), 1}}) {
      GreenRace race(track);
      race.start_at(0, distance, offset);
      car::State car = race.car(0);
      car.pose = {car.pose.position + 0.5F * z_axis, car.pose.rotation * turn};
      race.set_state(0, car);
      EXPECT_TRUE(gets_going(race, guides, 60)) << distance << " " << offset;
      EXPECT_EQ(race.standing(0).resets, resets) << distance << " " << offset;
    }
  }
}

TEST(Driver, ACarThatKeepsMovingButGetsNowhereIsStuck) {
  GreenRace race(shipped_track());
  race.start_at(0, 115);
  ai::Field field(race);
  // As if it were bouncing about in a corner: always fast, and always back where it was.
  const bool reset = drive_until(race, field, [&] {
    if (race.tick() % 10 == 0) {
      race.put(0, 115, race.tick() % 20 == 0 ? 1 : -1, 8);
    }
    return race.standing(0).resets > 0;
  });
  EXPECT_TRUE(reset);
  EXPECT_LT(race.seconds(), 15);
}

TEST(Driver, LapsTheProvingGroundInAboutTwentyFiveSecondsUnaided) {
  GreenRace race(shipped_track(), 1, 2);
  let_ai_drive(race);
  EXPECT_NEAR(race.standing(0).best_lap_ms, 25'000, 3000);
  EXPECT_EQ(race.standing(0).contacts + race.standing(0).resets, 0);
}

TEST(Driver, CarriesOnTheSameFromASavedMemory) {
  const TrackPointer track = shipped_track();
  race::Race first(track, settings_on(*track, 0, 8));
  race::Race second(track, first.settings());
  ai::Field first_field(first);
  ai::Field second_field(second);
  const auto run = [](race::Race& race, ai::Field& field) {
    std::vector<race::Input> inputs(8);
    for (int tick = 0; tick < 600; ++tick) {
      field.drive_fillers(race, inputs);
      race.step(inputs);
    }
  };
  run(first, first_field);
  second.restore(first.save());
  second_field.restore(first_field.save());
  run(first, first_field);
  run(second, second_field);
  EXPECT_EQ(race::checksum(second), race::checksum(first));
}

}  // namespace
}  // namespace hairpin::test
