#include "core/replay/recorder.hpp"
#include "core/replay/verify.hpp"
#include "tests/support/country.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(Grid, DecidesWhereEachEntrantStartsInEveryModeAndNothingElseAboutThem) {
  for (const race::Mode* mode : race::shipped_modes()) {
    const TrackPointer track = shipped_track(std::string(mode->default_track));
    race::Settings settings = settings_in(*track, {}, 2);
    const race::Race in_order(track, settings);
    std::ranges::reverse(settings.grid);
    const race::Race reversed(track, settings);
    for (const int racer : {0, 1}) {
      EXPECT_EQ(reversed.state(racer).pose.position, in_order.state(1 - racer).pose.position)
          << mode->name;
      EXPECT_EQ(reversed.standing(racer).position, in_order.standing(1 - racer).position)
          << mode->name;
    }
  }
}

TEST(Entrant, KeepsItsIdThroughResultsAndAReplayWhereverItStarts) {
  const importer::ImportedTrack ring = import_csv(circle_csv(50));
  const auto track = std::make_shared<const track::Track>(ring.track);
  race::Settings settings = race::settings_for(*track, "ring", 1);
  settings.cars = {catalogue::load_car("gt")};
  settings.enter({.name = "Ada", .ai = true, .id = 70});
  EXPECT_EQ(settings.enter({.name = "Bo", .ai = true}), 71);
  settings.enter({.name = "Cy", .ai = true, .id = 5});
  settings.grid = {5, 70, 71};

  race::Race race(track, settings);
  ai::Field field(race);
  replay::Recorder recorder(race);
  std::vector<race::Input> inputs(3);
  while (!race.over()) {
    field.drive_fillers(race, inputs);
    recorder.step(race, inputs);
  }
  const replay::Replay opened = replay::read_replay(
      replay::with_track(std::move(recorder).finish(race), track::pack_track(ring.files)), "race");
  EXPECT_EQ(replay::verify(opened).outcome, replay::Outcome::verified);
  const race::Result& cy = *std::ranges::find(*opened.results, "Cy", &race::Result::name);
  EXPECT_EQ(std::tuple(cy.entrant, cy.racer, cy.slot), std::tuple(5U, 2, 0));
}

TEST(Grid, MustHoldEachEntrantOnce) {
  const TrackPointer track = strip();
  race::Settings settings = settings_on(*track, 2);
  for (const race::Grid& grid : {race::Grid{1}, {1, 1}, {1, 3}, {1, 2, 3}}) {
    settings.grid = grid;
    EXPECT_THAT(error_of([&] { race::check_settings(settings, *track); }), HasSubstr("grid"));
  }
}

}  // namespace

}  // namespace hairpin::test
