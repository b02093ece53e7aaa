#include "core/bodies/car/dynamics.hpp"
#include "core/maths/random.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(World, ABarrierHoldsAtTopSpeedFromAnyAngle) {
  const TrackPointer track = strip();
  const float barrier = track->road.section(500).left.barrier;
  for (const float angle : {0.1F, 0.5F, 1.0F, pi / 2}) {
    GreenRace race(track);
    race.start_at(0, 500, barrier - 5, 80);
    aim_car(race, 0, angle);
    for (int tick = 0; tick < 180; ++tick) {
      race.hold(pedals(1), 1);
      ASSERT_LT(race.car(0).pose.position.y, barrier - 0.7F) << angle;
      ASSERT_LT(race.car(0).pose.position.z, 2) << angle;
    }
    EXPECT_GE(race.standing(0).contacts, 1);
  }
}

TEST(World, AnOpenRoadEndsInAWall) {
  GreenRace race(strip());
  race.put(0, 20, 0, 30);
  aim_car(race, 0, pi);
  race.hold(pedals(1), 180);
  EXPECT_GT(race.car(0).pose.position.x, 1.5F);
}

TEST(World, ARearEndHitSharesMomentumAndCountsForBoth) {
  GreenRace race(strip(), 2);
  race.start_at(0, 506, 0, 10);
  race.start_at(1, 500, 0, 30);
  race.hold(pedals(0.1F), 12);
  EXPECT_NEAR(race.car(0).velocity.x, 20, 2);
  EXPECT_NEAR(race.car(1).velocity.x, 20, 2);
  EXPECT_EQ(race.standing(0).contacts, 1);
  EXPECT_EQ(race.standing(1).contacts, 1);
}

TEST(World, ACarLandsOnItsRoofAndStaysAboveGround) {
  GreenRace race(strip());
  car::State car = race.car(0);
  car.pose = {{500, 0, 8}, glm::angleAxis(pi, x_axis)};
  car.velocity = {20, 0, -30};
  race.set_state(0, car);
  race.hold({}, 420);
  EXPECT_NEAR(race.car(0).pose.position.z, 0.6F, 0.4F);
  EXPECT_LT(race.car(0).speed(), 0.1F);
}

TEST(World, ALandingAtTopSpeedOnCellEdgesAndBordersFarAboveSeaLevelStaysAboveGround) {
  const TrackPointer track = track_from("x,y,height\n0,0,2800\n600,0,2830\n");
  const track::Terrain& terrain = track->terrain;
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    const int x = trial % 2 == 0 ? terrain.heights.width - 2 : random.below(terrain.heights.width);
    GreenRace race(track);
    car::State car = race.car(0);
    car.pose.position = terrain.vertex(x, random.below(terrain.heights.height / 3)) + 2.5F * z_axis;
    car.velocity = {80, trial % 4 == 1 ? 0 : random.uniform(-20, 0), -20};
    race.set_state(0, car);
    for (int tick = 0; tick < 240; ++tick) {
      race.hold({}, 1);
      const Vec3 at = race.car(0).pose.position;
      ASSERT_GT(at.z, terrain.ground(at).height) << trial;
      ASSERT_LT(race.car(0).speed(), 95) << trial;
    }
  }
}

}  // namespace
}  // namespace hairpin::test
