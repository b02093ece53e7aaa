#include "core/bodies/car/dynamics.hpp"
#include "core/bodies/car/measure.hpp"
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
  const car::Settings& car = race.car_settings(0);
  const car::State& state = race.car(0);
  const float power =
      car.engine.torque_at(state.rpm) * state.rpm * pi / 30 * car.gearbox.efficiency;
  const float drag = 0.5F * physics::air_density * car.drag_area * square(state.speed());
  EXPECT_EQ(state.gear, car.gearbox.top_gear());
  EXPECT_NEAR(drag * state.speed() / power, 0.88F, 0.1F);  // The tyres take the rest.
  EXPECT_LT(std::abs(state.pose.position.y - 3), 0.5F);
}

TEST(Car, TurnsLeftAtWalkingPaceOnTheCircleThatItsGeometryGives) {
  GreenRace race(strip());
  race.start_at(0, 500, 0, 3);
  race.hold(pedals(0.04F, 0, 0.5F), 120);
  const car::Settings& car = race.car_settings(0);
  EXPECT_NEAR(race.car(0).speed() / race.car(0).angular_velocity.z,
              car.wheelbase() / std::tan(car.steering_lock / 2), 1);
}

TEST(Car, FullKeyboardLockAtAnySpeedDoesNotSpinIt) {
  for (const float speed : {15.0F, 35.0F, 65.0F}) {
    for (const car::Controls controls : {pedals(1, 0, 1), pedals(0, 1, 1), pedals(0, 0, 1)}) {
      GreenRace race(strip());
      race.start_at(0, 500, -22, speed);
      for (int tick = 0; tick < 130 && race.car(0).forward_speed() > 8; ++tick) {
        race.hold(controls, 1);
        const car::State& car = race.car(0);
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

TEST(Car, TheGtPerformsLikeARealOneAndTheOthersHaveTheirOwnCharacters) {
  const auto measured = [](const char* name) {
    return car::measure(catalogue::load_car(name)->body->as<car::Car>().settings());
  };
  const car::Performance gt = measured("gt");
  EXPECT_NEAR(gt.zero_to_100_seconds, 3.75F, 0.75F);
  EXPECT_NEAR(gt.braking_100_metres, 31, 5);
  EXPECT_NEAR(gt.at(kmh(100)).lateral / gravity, 1.45F, 0.25F);
  EXPECT_NEAR(gt.top_speed(), kmh(280), kmh(20));
  EXPECT_LT(measured("muscle").at(30).lateral, measured("rally").at(30).lateral);
  EXPECT_LT(measured("rally").top_speed(), gt.top_speed());
}

TEST(Car, WhatIsMeasuredIsWhatItDoesInARace) {
  GreenRace race(strip());
  const car::Performance measured = car::measure(race.car_settings(0));
  while (race.car(0).speed() < kmh(100)) {
    race.hold(pedals(1), 1);
  }
  EXPECT_NEAR(race.seconds(), measured.zero_to_100_seconds, 0.1);
}

TEST(Car, RainCostsGripAndFourWheelDriveSuffersLeast) {
  const auto wet_over_dry = [](const char* name) {
    const car::Settings car = catalogue::load_car(name)->body->as<car::Car>().settings();
    return car::measure(car, race::grip_when(1)).zero_to_100_seconds /
           car::measure(car).zero_to_100_seconds;
  };
  EXPECT_GT(wet_over_dry("gt"), 1.2F);
  EXPECT_LT(wet_over_dry("rally"), wet_over_dry("gt") - 0.15F);
}

TEST(Car, StaysParkedAlongAndAcrossASlope) {
  const TrackPointer hill = strip(0.25);
  for (const char* name : {"gt", "rally", "muscle"}) {
    for (const float heading : {0.0F, pi / 2, pi}) {
      GreenRace race(hill, 1, 1, name);
      car::State car = race.car(0);
      car.pose.rotation = car.pose.rotation * glm::angleAxis(heading, z_axis);
      race.set_state(0, car);
      race.hold({}, 180);
      const Vec3 settled = race.car(0).pose.position;
      race.hold({}, 1800);
      EXPECT_LT(glm::distance(race.car(0).pose.position, settled), 0.005F)
          << name << " " << heading;
    }
  }
}

TEST(Car, GainsInASlipstreamAndNotBesideIt) {
  GreenRace race(strip(), 3);
  race.start_at(0, 525, 0, 70);
  race.start_at(1, 505, 0, 70);
  race.start_at(2, 505, 4, 70);
  race.hold(pedals(1), 180);
  EXPECT_GT(race.car(1).speed(), race.car(0).speed() + 1);
  EXPECT_NEAR(race.car(2).speed(), race.car(0).speed(), 0.01F);
}

TEST(Car, AManualGearboxChangesOnceForEachPressAndWillNotOverRev) {
  GreenRace race(strip());
  car::Controls controls = pedals(1);
  controls.set(car::Button::manual_gears, true);
  race.hold(controls, 360);
  EXPECT_EQ(race.car(0).gear, 1);
  controls.set(car::Button::shift_up, true);
  race.hold(controls, 120);
  EXPECT_EQ(race.car(0).gear, 2);
  controls.set(car::Button::shift_up, false);
  race.hold(controls, 5);
  controls.set(car::Button::shift_down, true);
  race.hold(controls, 5);
  EXPECT_EQ(race.car(0).gear, 2);
}

TEST(Car, TheHandbrakeStartsADriftThatThrottleAndSteeringCanHold) {
  const TrackPointer pad = strip();
  for (const char* name : {"gt", "muscle"}) {
    GreenRace race(pad, 1, 1, name);
    race.start_at(0, 500, -24, 17);
    const auto slide = [&] {
      return angle_between(Vec2(race.car(0).velocity), Vec2(race.car(0).pose.forward()));
    };
    car::Controls controls;
    controls.set_steer(0.3F);
    controls.set(car::Button::handbrake, true);
    for (int tick = 0; tick < 90 && slide() < 0.25F; ++tick) {
      race.hold(controls, 1);
    }
    controls.set(car::Button::handbrake, false);
    for (float before = slide(); race.seconds() < 4; race.hold(controls, 1)) {
      const float error = 0.45F - slide();
      const float growing = (slide() - before) * physics::ticks_per_second;
      before = slide();
      controls.set_steer((-0.6F * slide() + 0.5F * error - 0.25F * growing) /
                         race.car_settings(0).steering_lock);
      controls.set_throttle(0.7F + 2 * error);
      ASSERT_NEAR(slide(), 0.5F, 0.35F) << name << " at " << race.seconds();
      ASSERT_GT(race.car(0).speed(), 8);
    }
  }
}

TEST(CarFile, AMistakeIsNamedByItsKey) {
  Json file = *catalogue::load_car("gt")->file;
  file["engine"]["idle_rpm"] = -900;
  EXPECT_THAT(error_of([&] { catalogue::parse_car("gt", file); }),
              HasSubstr("gt.json: \"engine.idle_rpm\" must be a number from 1"));
  EXPECT_THAT(error_of([] { catalogue::load_car("bus"); }), HasSubstr("shipped car (gt"));
}

TEST(Controls, AreClampedWhateverTheyAreGiven) {
  const car::Controls wild = pedals(7, NAN, -9);
  EXPECT_EQ(wild.throttle(), 1);
  EXPECT_EQ(wild.brake(), 0);
  EXPECT_EQ(wild.steer(), -1);
  EXPECT_EQ(from_bytes<car::Controls>("\xFF\x7F\xFF\xFF\xFF").steer(), 1);
}

}  // namespace
}  // namespace hairpin::test
