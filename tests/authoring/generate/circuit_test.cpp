#include "authoring/generate/circuit.hpp"

#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(Generate, AnySeedGivesACircuitOfTheLengthAskedForThatNeedsNoMending) {
  for (std::uint32_t seed = 0; seed < 7; ++seed) {
    const double length = generate::shortest_generated + 1000 * seed;
    const importer::ImportedTrack made =
        importer::import_track(generate::generate_circuit(seed, length));
    EXPECT_THAT(made.warnings, testing::IsEmpty()) << seed;
    EXPECT_TRUE(made.track.road.closed());
    EXPECT_NEAR(made.track.road.length(), length, 0.02 * length);
    EXPECT_GE(made.track.road.pit_lane().value().boxes, 24);

    const auto track = std::make_shared<const track::Track>(made.track);
    race::Race race(track, settings_on(*track, 0, 1));
    let_ai_drive(race);
    EXPECT_TRUE(race.standing(0).finished());
    EXPECT_EQ(race.standing(0).contacts + race.standing(0).resets, 0) << seed;
  }
}

TEST(Generate, TheSeedDecidesTheCircuit) {
  const auto hash_of = [](std::uint32_t seed) {
    return importer::import_track(generate::generate_circuit(seed)).track.hash;
  };
  EXPECT_EQ(hash_of(5), hash_of(5));
  EXPECT_NE(hash_of(5), hash_of(6));
}

}  // namespace
}  // namespace hairpin::test
