#include "core/sim/car_dynamics.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(Car, SitsStillAtItsRideHeight) {
  GreenRace race(strip());
  const Vec3 start = race.car(0).pose.position;
  race.hold({}, 600);
  EXPECT_LT(glm::distance(race.car(0).pose.position, start), 1e-3F);
  EXPECT_NEAR(start.z, race.car_settings(0).mass_height, 1e-3F);
}

TEST(Car, StopsInTheDistanceItsGripAllows) {
  GreenRace race(strip());
  race.start_at(0, 500, 0, kmh(100));
  while (race.car(0).forward_speed() > 0.1F) {
    race.hold(pedals(0, 1), 1);
  }
  const float friction = race.car_settings(0).axles[0].tyre.peak_friction;
  EXPECT_NEAR(race.car(0).pose.position.x - 500, square(kmh(100)) / (2 * friction * gravity), 4.0F);
}

TEST(Car, ClimbsThroughItsGearsToWhereDragTakesAllItsPower) {
  GreenRace race(strip());
  race.hold(pedals(1), 50 * 60);
  const sim::CarSettings& car = race.car_settings(0);
  const sim::CarState& state = race.car(0);
  const float power =
      car.engine.torque_at(state.rpm) * state.rpm * pi / 30 * car.gearbox.efficiency;
  const float drag = 0.5F * sim::air_density * car.drag_area * square(state.speed());
  EXPECT_EQ(state.gear, car.gearbox.top_gear());
  EXPECT_NEAR(drag * state.speed() / power, 0.88F, 0.1F);  // The tyres take the rest.
  EXPECT_LT(std::abs(state.pose.position.y - 3), 0.5F);
}

TEST(Car, TurnsLeftAtWalkingPaceOnTheCircleThatItsGeometryGives) {
  GreenRace race(strip());
  race.start_at(0, 500, 0, 3);
  race.hold(pedals(0.04F, 0, 0.5F), 120);
  const sim::CarSettings& car = race.car_settings(0);
  EXPECT_NEAR(race.car(0).speed() / race.car(0).angular_velocity.z,
              car.wheelbase() / std::tan(car.steering_lock / 2), 1);
}

TEST(Car, FullKeyboardLockAtAnySpeedDoesNotSpinIt) {
  for (const float speed : {15.0F, 35.0F, 65.0F}) {
    for (const sim::Controls controls : {pedals(1, 0, 1), pedals(0, 1, 1), pedals(0, 0, 1)}) {
      GreenRace race(strip());
      race.start_at(0, 500, -22, speed);
      for (int tick = 0; tick < 130 && race.car(0).forward_speed() > 8; ++tick) {
        race.hold(controls, 1);
        const sim::CarState& car = race.car(0);
        ASSERT_LT(std::abs(angle_between(Vec2(car.velocity), Vec2(car.pose.forward()))), 0.3F)
            << speed;
      }
      EXPECT_GT(race.car(0).pose.position.y, -21);
    }
  }
}

TEST(Car, HoldingTheBrakeAtRestReverses) {
  GreenRace race(strip());
  race.hold(pedals(0, 1), 90);
  EXPECT_LT(race.car(0).forward_speed(), -3);
  race.hold(pedals(1), 180);
  EXPECT_GT(race.car(0).forward_speed(), 3);
}

TEST(CarFile, AMistakeIsNamedByItsKey) {
  sim::CarFile file = sim::read_car_file("gt");
  file.json.replace(file.json.find("\"idle_rpm\":") + 11, 0, "-");
  EXPECT_THAT(error_of([&] { sim::parse_car(file); }),
              HasSubstr("gt.json: \"engine.idle_rpm\" must be a number from 1"));
  EXPECT_THAT(error_of([] { sim::read_car_file("bus"); }), HasSubstr("shipped car (gt"));
}

TEST(Controls, AreClampedWhateverTheyAreGiven) {
  const sim::Controls wild = pedals(7, NAN, -9);
  EXPECT_EQ(wild.throttle(), 1);
  EXPECT_EQ(wild.brake(), 0);
  EXPECT_EQ(wild.steer(), -1);
  EXPECT_EQ(from_bytes<sim::Controls>("\xFF\x7F\xFF\xFF\xFF").steer(), 1);
}

}  // namespace
}  // namespace hairpin::test
