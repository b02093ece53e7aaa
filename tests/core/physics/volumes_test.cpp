#include "tests/support/country.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

/// With one prop, at 30, 0.
TrackPointer field_with(const std::string& kind, float height = 0, const Relief& relief = {}) {
  return country("rally",
                 fmt::format(R"({{"terrain": {{"climate": "indoor"}},
                     "props": [{{"model": "thing", {}, "places": [[30, 0, {}]]}}]}})",
                             kind, height),
                 relief);
}

std::string post(const char* shape, const char* material = "stone") {
  return fmt::format(
      R"("material": "{}", "boxes": [{{"at": [0, 0, 0.6], "size_m": [8, 8, 8], "shape": "{}"}}])",
      material, shape);
}

TEST(Volumes, ACarIsStoppedByEachShapeWhereItsSurfaceIs) {
  for (const char* shape : {"box", "sphere", "cylinder", "capsule"}) {
    CountryRace race(field_with(post(shape)));
    race.place(0, {15, 0}, 0, 6);
    float furthest = 0;
    for (int tick = 0; tick < 200; ++tick) {
      race.hold({}, 1);
      furthest = std::max(furthest, race.car(0).pose.position.x);
    }
    EXPECT_NEAR(furthest + race.car_settings(0).size.x / 2, 26, 0.3) << shape;
  }
}

TEST(Volumes, ACarPassesWhereOnlyTheCornerOfABoxWouldBe) {
  const auto speed_past = [](const char* shape) {
    CountryRace race(field_with(post(shape)));
    race.place(0, Vec2(30, 0) + Vec2(3.8F, 3.8F) - Vec2(10, -10), -pi / 4, 15);
    race.hold({}, 90);
    return race.car(0).speed();
  };
  EXPECT_GT(speed_past("cylinder"), 13);
  EXPECT_LT(speed_past("box"), 11);
}

TEST(Volumes, RubberGivesBackMoreOfAHitThanStone) {
  const auto rebound = [](const char* material) {
    CountryRace race(field_with(post("box", material)));
    race.place(0, {20, 0}, 0, 10);
    race.hold({}, 40);
    return -race.car(0).velocity.x;
  };
  EXPECT_GT(rebound("rubber"), rebound("stone") + 3);
}

TEST(Volumes, ABallRollsOnAfterAHitWhereABoxSlidesToAStop) {
  const auto travel = [](const char* shape) {
    CountryRace race(field_with(fmt::format(
        R"("material": "wood", "mass_kg": 20,
        "boxes": [{{"at": [0, 0, 0.5], "size_m": [1, 1, 1], "shape": "{}"}}])",
        shape)));
    race.place(0, {26.5F, 0}, 0, 6);
    race.hold({}, 20);
    race.hold(pedals(0, 1), 30);
    race.place(0, {0, 50});
    race.hold({}, 400);
    EXPECT_NEAR(race.scene().props.at(0).pose.position.z, 0.5, 0.05) << shape;
    return race.scene().props.at(0).pose.position.x - 30;
  };
  EXPECT_GT(travel("sphere"), 2 * travel("box"));
}

TEST(Volumes, APropOfSeveralHasItsCentreOfMassWhereTheirMassesPutIt) {
  CountryRace race(field_with(R"("material": "wood", "mass_kg": 40, "boxes": [
      {"at": [0, 0, 0.1], "size_m": [1, 1, 0.2], "mass_kg": 30},
      {"at": [0, 0, 1.1], "size_m": [0.2, 0.2, 1.8], "shape": "cylinder", "mass_kg": 10}])"));
  EXPECT_NEAR(race.scene().props.at(0).pose.position.z, (30 * 0.1 + 10 * 1.1) / 40, 0.001);
  race.place(0, {22, 0}, 0, 12);
  race.hold({}, 60);
  race.place(0, {0, 50});
  race.hold({}, 900);
  const physics::PropState& fallen = race.scene().props.at(0);
  EXPECT_GT(fallen.pose.position.x, 33);
  EXPECT_EQ(fallen.phase, physics::PropState::Phase::resting);
  EXPECT_THAT(fallen.pose.position.z, AllOf(testing::Gt(0.1), testing::Lt(0.7)));
}

}  // namespace
}  // namespace hairpin::test
