#include "core/track/track_folder.hpp"
#include "tests/support/country.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(CountryFormat, EveryShippedTrackIsTheSameAfterBeingWrittenAndRead) {
  for (const char* name : {"wasteland", "warehouse", "mountain"}) {
    const TrackPointer track = shipped_track(name);
    const track::Track again = track::decode_track(track::encode_track(*track), name);
    EXPECT_EQ(again.hash, track->hash) << name;
    EXPECT_EQ(again.scenery_hash, track->scenery_hash) << name;
  }
}

TEST(CountryFormat, VersionTwoOpensWhole) {
  const TrackPointer track = track::load_track(fixture("track-v2")).track;
  EXPECT_EQ(track->hash, "e67b202544042c3d6718e4f5319f48041e10d7c009972686fbbddfa0b24f7a9d");
  const track::Objects& has = track->objects;
  EXPECT_THAT(
      (std::array{has.fixed.size(), has.loose.size(), has.hazards.size(), has.triggers.size(),
                  has.pickups.size(), has.lamps.size(), has.fires.size()}),
      ElementsAre(1, 2, 1, 1, 4, 1, 1));
  EXPECT_EQ(track->event("round").seconds, 8);
}

TEST(CountryFormat, WhatTheSimulationReadsIsInTheHashAndWhatIsOnlySeenIsNot) {
  const std::string plain = country("arena")->hash;
  EXPECT_EQ(country("arena", R"({"lamps": [[0, 0, 5, 10]], "fires_m": [[1, 1, 0]]})")->hash, plain);
  for (const char* change :
       {R"({"pickups": [[0, 0, 0, 50]]})", R"({"terrain": {"climate": "desert"}})",
        R"({"lakes_m": [[0, 0, 1]]})",
        R"({"triggers": [{"at_m": [0, 0, 0], "radius_m": 1, "rest_s": 1}]})"}) {
    EXPECT_NE(country("arena", change)->hash, plain) << change;
  }
}

TEST(CountryFormat, ABadFileIsRefusedWithThePlaceAndTheCause) {
  const std::string rock =
      R"("props": [{"model": "rock", "material": "stone", "boxes": [{"at": [0, 0, 0], "size_m": [1, 1, 1]}]}])";
  const auto event = [](const char* rest) {
    return fmt::format(R"("events": [{{"name": "a", "start": [0, 0, 0], "grid": [[0, 0]], {}}}])",
                       rest);
  };
  for (
      const auto& [patch, cause] : std::vector<std::pair<std::string, std::string>>{
          {R"("terrain": {"climate": "lunar"})", "climate"},
          {R"("pickups": [[0, 0, 0, -5]])", "pickups[0][3]"},
          {R"("props": [{"model": "a", "material": "jelly", "boxes": []}])", "material"},
          {R"("props": [{"model": "a", "material": "wood", "mass_kg": 5, "boxes": []}])", "boxes"},
          {R"("hazards": [{"model": "rock", "path": []}])", "1 to 8 boxes"},
          {rock + R"(, "hazards": [{"model": "rock", "path": [[0, 0, 0, 0], [1, 200, 0, 0]]}])",
           "over 100 m/s"},
          {rock +
               R"(, "hazards": [{"model": "rock", "trigger": 0, "path": [[0, 0, 0, 0], [1, 1, 0, 0]]}])",
           "triggers"},
          {event(R"("mode": "rally")"), "checkpoints"},
          {event(R"("mode": "rally", "checkpoints": [[1, 0, 5]])"), "from the one before"},
          {event(R"("mode": "arena", "goal": "score")"), "seconds"}}) {
    EXPECT_THAT(error_of([json = "{" + patch + "}"] { country("rally", json, {}, 40); }),
                AllOf(HasSubstr("track.json"), HasSubstr(cause)));
  }
}

TEST(CountryFormat, APackageOfVersion2OpensWithItsModel) {
  const track::Track track =
      track::decode_track(track::unpack_track(read_file(fixture("with-model.track"))), "it");
  EXPECT_EQ(track.objects.kinds.at(0).volumes.at(1).shape, track::Shape::capsule);
  EXPECT_EQ(track::triangles_in(track::decode_model(track.models->at(0)).levels.at(0)), 68);
  EXPECT_EQ(track.spline.knots.size(), 4);
  EXPECT_FLOAT_EQ(track.road.line_notes().at(0).speed, 25);
}

}  // namespace
}  // namespace hairpin::test
