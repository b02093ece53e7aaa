#include "core/track/track_folder.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(Driver, AFullGridFinishesOnEveryShippedTrack) {
  for (const auto& folder : track::shipped_tracks()) {
    const TrackPointer track = track::load_track(folder).track;
    rules::Race race(track, settings_on(*track, 0, rules::max_racers));
    let_ai_drive(race);
    for (int racer = 0; racer < race.racer_count(); ++racer) {
      EXPECT_TRUE(race.standing(racer).finished()) << folder << " " << racer;
    }
  }
}

TEST(Driver, LapsTheProvingGroundInAboutTwentyFiveSecondsUnaided) {
  GreenRace race(shipped_track(), 1, 2);
  let_ai_drive(race);
  EXPECT_NEAR(race.standing(0).best_lap_ms, 25'000, 3000);
  EXPECT_EQ(race.standing(0).contacts + race.standing(0).resets, 0);
}

TEST(Driver, CarriesOnTheSameFromASavedMemory) {
  const TrackPointer track = shipped_track();
  rules::Race first(track, settings_on(*track, 0, 8));
  rules::Race second(track, first.settings());
  ai::Field first_field(first);
  ai::Field second_field(second);
  const auto run = [](rules::Race& race, ai::Field& field) {
    std::vector<rules::Input> inputs(8);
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
  EXPECT_EQ(rules::checksum(second), rules::checksum(first));
}

}  // namespace
}  // namespace hairpin::test
