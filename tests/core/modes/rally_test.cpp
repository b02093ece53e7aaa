#include "tests/support/country.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using Phase = physics::PropState::Phase;
using race::EventKind;

constexpr int a_second = physics::ticks_per_second;

TEST(Rally, CheckpointsCountInOrderAndFromAnySide) {
  CountryRace race(
      country("rally", R"({"events": [{"name": "dash", "mode": "rally", "start": [0, 0, 0],
      "grid": [[0, 0]], "checkpoints": [[100, 0, 10], [200, 0, 10]]}]})"));
  race.place(0, {200, 0});
  race.hold({}, 5);
  EXPECT_EQ(race.standing(0).progress.gates_passed, 0);
  race.place(0, {115, 0}, pi, 10);
  EXPECT_EQ(count_of(race.hold(pedals(1), a_second), EventKind::gate), 1);
  race.place(0, {200, 15}, -pi / 2, 10);
  race.hold(pedals(1), a_second);
  EXPECT_TRUE(race.standing(0).finished());
}

TEST(Rally, GripComesFromTheSplatMap) {
  const auto stopping_distance = [](const char* climate) {
    CountryRace race(
        country("rally", fmt::format(R"({{"terrain": {{"climate": "{}"}}}})", climate)));
    race.place(0, {0, 0}, 0, 25);
    while (race.car(0).forward_speed() > 1) {
      race.hold(pedals(0, 1), 1);
    }
    return race.car(0).pose.position.x;
  };
  EXPECT_GT(stopping_distance("temperate"), 1.2 * stopping_distance("indoor"));
  EXPECT_GT(stopping_distance("alpine"), 1.2 * stopping_distance("temperate"));
}

TEST(Rally, ShallowWaterDragsAndDeepWaterDrowns) {
  const auto pond = [](float depth) {
    return country("rally", R"({"lakes_m": [[100, 0, -0.05]]})", [=](Vec2 at) {
      return -depth * glm::smoothstep(60.0F, 30.0F, glm::distance(at, Vec2(100, 0)));
    });
  };
  CountryRace wet(pond(0.5F), 2);
  wet.place(0, {80, 0}, 0, 15);
  wet.place(1, {80, 100}, 0, 15);
  EXPECT_EQ(count_of(wet.hold({}, a_second), EventKind::wreck), 0);
  EXPECT_LT(wet.car(0).speed(), 0.7 * wet.car(1).speed());

  CountryRace deep(pond(5));
  for (int tick = 0; tick < 20 * a_second && !deep.status(0).drowned; ++tick) {
    deep.hold(pedals(1), 1);
  }
  ASSERT_TRUE(deep.status(0).drowned);
  EXPECT_EQ(count_of(deep.hold({}, race::wreck_ticks + 2), EventKind::reset), 1);
  EXPECT_LT(deep.track().depth_at(deep.car(0).pose.position), 0);
}

TEST(Rally, APropScattersAndComesToRestOrBreaksIfHitHard) {
  const TrackPointer track =
      country("rally", R"({"props": [{"model": "crate", "material": "wood", "mass_kg": 20,
      "breaks_at_m_s": 14, "boxes": [{"at": [0, 0, 0.5], "size_m": [1, 1, 1]}], "places": [[55, 0.3, 0]]}]})");
  for (const float speed : {9.0F, 25.0F}) {
    CountryRace race(track);
    race.place(0, {50, 0}, 0, speed);
    race.hold({}, 25);
    EXPECT_EQ(race.scene().props[0].phase, speed < 14 ? Phase::moving : Phase::broken);
    EXPECT_GT(race.car(0).speed(), 0.7 * speed);
    race.place(0, {0, 0});
    race.hold({}, 8 * a_second);
    if (const physics::PropState& prop = race.scene().props[0]; speed < 14) {
      EXPECT_EQ(prop.phase, Phase::resting);
      EXPECT_GT(prop.pose.position.x, 57);
      EXPECT_NEAR(prop.pose.position.z, 0.5, 0.05);
    }
  }
}

TEST(Rally, ATriggerSetsOffAHazardWhichShovesWhatIsInItsWay) {
  CountryRace race(country("rally", R"({
      "props": [{"model": "rock", "material": "stone", "boxes": [{"at": [0, 0, 1], "size_m": [2, 2, 2]}]}],
      "triggers": [{"at_m": [100, 0, 0], "radius_m": 10, "rest_s": 30}],
      "hazards": [{"model": "rock", "trigger": 0, "path": [[0, 50, 20, 0], [4, 50, -20, 0]]}]})"),
                   2);
  race.place(1, {50, 0});
  race.hold({}, 4 * a_second);
  EXPECT_NEAR(race.car(1).pose.position.y, 0, 0.01);
  race.place(0, {100, 0});
  race.hold({}, 1);
  const int fired = race.tick();
  race.hold({}, 4 * a_second);
  EXPECT_EQ(race.scene().fired_at[0], fired);
  EXPECT_LT(race.car(1).pose.position.y, -3);
  EXPECT_GT(race.car(1).damage, 0);
}

TEST(Country, ARaceThatIsSavedAndRestoredGoesOnExactlyAsItWould) {
  for (const char* name : {"wasteland", "warehouse", "mountain"}) {
    const TrackPointer track = shipped_track(name);
    race::Race race(track, settings_in(*track, {}, 0, 8));
    const ai::Guides guides = ai::make_guides(*track, race.settings());
    ai::Field field(race, guides);
    drive_until(race, field, [&] { return race.seconds() >= 20; });
    race::Race copy(track, race.settings());
    ai::Field copied(copy, guides);
    copy.restore(race.save());
    copied.restore(field.save());
    drive_until(race, field, [&] { return race.seconds() >= 35; });
    drive_until(copy, copied, [&] { return copy.seconds() >= 35; });
    EXPECT_EQ(race::checksum(copy), race::checksum(race)) << name;
  }
}

}  // namespace
}  // namespace hairpin::test
