#include <nlohmann/json.hpp>

#include "client/present/car/shown_car.hpp"
#include "client/present/presenters.hpp"
#include "client/present/race_scene.hpp"
#include "client/present/stage.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

/// The GT under another name, with `more` added to its file.
present::ShownCar new_car(const std::string& name, const std::string& more = "{}") {
  Json file = *catalogue::shipped_car("gt")->file;
  file.merge_patch(Json::parse(more));
  return present::shown_car(*catalogue::parse_car(name, file));
}

TEST(ShownCar, OfAFileWithNoLooksGoesByWhatTheCarIsLike) {
  const auto shipped = [](const char* name) {
    return present::shown_car(*catalogue::load_car(name));
  };
  EXPECT_EQ(shipped("rally").cylinders, 4);
  EXPECT_EQ(shipped("gt").cylinders, 6);
  EXPECT_EQ(shipped("muscle").cylinders, 8);
  EXPECT_EQ(shipped("muscle").model, "muscle");
  EXPECT_TRUE(shipped("dart").is_electric());
  EXPECT_FALSE(shipped("dart").has_cockpit);
}

TEST(ShownCar, TakesItsModelDialsAndEngineFromItsFile) {
  const present::ShownCar car = new_car("comet", R"({
    "looks": {"model": "muscle"}, "dials": {"top_speed_kmh": 180, "gear": false}, "sound": {"cylinders": 0}})");
  EXPECT_EQ(car.model, "muscle");
  EXPECT_FLOAT_EQ(car.top_speed, 50);
  EXPECT_FALSE(car.shows_gear);
  EXPECT_TRUE(car.is_electric());
  EXPECT_TRUE(car.has_cockpit);
  EXPECT_FALSE(new_car("comet", R"({"looks": {"model": "dart"}})").has_cockpit);
}

TEST(ShownCar, GetsAStandInForAModelThatIsMissingOrIsNoCar) {
  for (const char* name : {"comet", "props", "../models/muscle"}) {
    EXPECT_EQ(new_car(name).model, "gt") << name;
  }
}

TEST(ShownCar, NamesTheKeyThatIsWrong) {
  EXPECT_THAT(error_of([] { new_car("comet", R"({"sound": {"cylinders": 5}})"); }),
              testing::HasSubstr("\"sound.cylinders\" must be 4, 6 or 8"));
}

TEST(Presenters, AModeThatHasNoneStillShowsItsCars) {
  const auto stage = present::build_stage({"ground", shipped_track(), {}});
  race::Settings settings = settings_on(*shipped_track(), 2);
  const netcode::RaceView view = present::parked_view(*stage, settings);
  settings.mode = "tag";
  present::RaceScene race(stage->scenery, settings);
  race.advance(view, {}, 0.1F, 1);
  EXPECT_EQ(std::ranges::count(race.scene().batches.at(0).pieces, "wheel", &render::Piece::part),
            8);
}

TEST(Presenters, AModeThatHasNoneRefusesWhatIsNotACar) {
  race::Settings settings = settings_on(*shipped_track(), 1);
  settings.mode = "tag";
  settings.cars = {catalogue::load_car("freeride")};
  EXPECT_THAT(error_of([&] { present::make_presenter(*shipped_track(), settings); }),
              testing::HasSubstr(R"(the mode "tag" only with cars, and "freeride" is a)"));
}

TEST(Showroom, ShowsEveryFleetOnTheTrackOfEveryMode) {
  for (const race::Mode* mode : race::shipped_modes()) {
    if (!mode->borrows_events_of.empty()) {
      continue;
    }
    const auto stage = present::build_stage(
        track::load_track(track::find_track(std::string(mode->default_track))));
    const auto& events = stage->venue.track->events;
    const auto event = std::ranges::find(events, mode->name, &track::Event::mode);
    ASSERT_NE(event, events.end()) << mode->name;
    for (const race::Mode* other : race::shipped_modes()) {
      SCOPED_TRACE(fmt::format("{} in {}", other->default_car, mode->name));
      const catalogue::CarPointer car = catalogue::shipped_car(other->default_car);
      const race::Settings settings =
          present::showroom_settings(*stage, {.car = car, .event = event->name});
      EXPECT_EQ(settings.cars.at(0)->id,
                mode->accepts(*car) ? other->default_car : mode->default_car);
      present::RaceScene scene(stage->scenery, settings);
      scene.advance(present::parked_view(*stage, settings), {}, 0.1F, 1);
    }
  }
}

}  // namespace
}  // namespace hairpin::test
