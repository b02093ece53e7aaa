#include <nlohmann/json.hpp>

#include "core/race/results.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(RaceOptions, WithoutContactACarDrivesThroughAParkedOne) {
  const TrackPointer road = strip();
  for (const bool contact : {true, false}) {
    race::Settings settings = settings_on(*road, 2);
    settings.options.contact = contact;
    GreenRace race(road, settings);
    race.start_at(0, 500);
    race.start_at(1, 470, 0, 25);
    race.hold({}, 180);
    EXPECT_EQ(race.standing(0).contacts, contact ? 1 : 0);
    EXPECT_EQ(race.car(1).pose.position.x > race.car(0).pose.position.x, !contact);
  }
}

TEST(RaceOptions, SurviveJson) {
  race::Settings settings = settings_on(*strip(), 1);
  settings.options = {race::Weather::showers, race::TimeOfDay::parse("7:05"), false, false, true};
  const Json json = race::settings_to_json(settings);
  EXPECT_EQ(json["time"], "07:05");
  EXPECT_EQ(race::settings_from_json(JsonView(json, "")).options, settings.options);
  for (const char* bad : {"", "7", "24:00", "12:60", "12:5", "-1:00", "noon", "1:2:30"}) {
    EXPECT_THAT(error_of([&] { race::TimeOfDay::parse(bad); }), HasSubstr("HH:MM")) << bad;
  }
}

TEST(RaceOptions, ATimeTrialGoesToTheBestLapAndNotToTheFirstHome) {
  const TrackPointer ring = track_from(circle_csv(50));
  race::Settings settings = race::settings_for(*ring, "ring", 3, {}, "time-trial");
  settings.cars = {catalogue::load_car("gt")};
  settings.enter({"Quick but late", false, 1});
  settings.enter({"Steady", false, 0});
  race::Race race(ring, settings);
  ai::Field field(race);
  while (!race.over()) {
    const bool dawdles = race.seconds() < 20;
    race.step(std::vector<race::Input>{{dawdles ? physics::PackedControls() : field.drive(race, 0)},
                                       {field.drive(race, 1)}});
  }
  const std::vector<race::Result> results = race::results_of(race);
  EXPECT_EQ(results[0].name, "Quick but late");
  EXPECT_GT(results[0].total_ms, results[1].total_ms);
  EXPECT_EQ(results[0].contacts + results[1].contacts, 0);
}

}  // namespace
}  // namespace hairpin::test
