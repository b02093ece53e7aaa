#include <nlohmann/json.hpp>

#include "core/rules/results.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(RaceOptions, WithoutContactACarDrivesThroughAParkedOne) {
  const TrackPointer road = strip();
  for (const bool contact : {true, false}) {
    rules::RaceSettings settings = settings_on(*road, 2);
    settings.options.contact = contact;
    GreenRace race(road, settings);
    race.start_at(0, 500);
    race.start_at(1, 470, 0, 25);
    race.hold({}, 180);
    EXPECT_EQ(race.standing(0).contacts, contact ? 1 : 0);
    EXPECT_EQ(race.car(1).pose.position.x > race.car(0).pose.position.x, !contact);
  }
}

TEST(RaceOptions, SurviveASaveAndJsonAndAddNothingToASaveThatLacksThem) {
  const TrackPointer road = strip();
  rules::RaceSettings settings = settings_on(*road, 1);
  settings.wrecks = false;
  rules::Race plain(road, settings);
  const Bytes without = plain.save();
  settings.options = {false, rules::parse_time_of_day("7:05")};
  const Bytes with = rules::Race(road, settings).save();
  EXPECT_EQ(with.size(), without.size() + 3);
  plain.restore(with);
  EXPECT_EQ(plain.settings().options, settings.options);
  plain.restore(without);
  EXPECT_EQ(plain.settings().options, rules::RaceOptions());

  const Json json = rules::settings_to_json(settings);
  EXPECT_EQ(json["time"], "07:05");
  EXPECT_EQ(rules::settings_from_json(JsonView(json, "")).options, settings.options);
  for (const char* bad : {"", "7", "24:00", "12:60", "12:5", "-1:00", "noon", "1:2:30"}) {
    EXPECT_THAT(error_of([&] { rules::parse_time_of_day(bad); }), HasSubstr("HH:MM")) << bad;
  }
}

TEST(RaceOptions, ATimeTrialGoesToTheBestLapAndNotToTheFirstHome) {
  const TrackPointer ring = track_from(circle_csv(50));
  rules::RaceSettings settings = rules::settings_for(*ring, "ring", 3, {}, rules::time_trial_mode);
  settings.cars = {sim::read_car_file("gt")};
  settings.entrants = {{"Quick but late", false, 1}, {"Steady", false, 0}};
  rules::Race race(ring, settings);
  ai::Field field(race);
  while (!race.over()) {
    const bool dawdles = race.seconds() < 20;
    race.step(std::vector<rules::Input>{{dawdles ? sim::Controls() : field.drive(race, 0)},
                                        {field.drive(race, 1)}});
  }
  const std::vector<rules::Result> results = rules::results_of(race);
  EXPECT_EQ(results[0].name, "Quick but late");
  EXPECT_GT(results[0].total_ms, results[1].total_ms);
  EXPECT_EQ(results[0].contacts + results[1].contacts, 0);
}

}  // namespace
}  // namespace hairpin::test
