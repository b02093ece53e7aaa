#include "client/present/camera/camera_rig.hpp"
#include "client/present/camera/director.hpp"
#include "client/present/camera/television.hpp"
#include "client/present/presenters.hpp"
#include "tests/client/racers.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using netcode::view_of;

/// Every tick of a lap by the AI, and then of a handbrake spin into the wall.
std::vector<netcode::RaceView> lap_and_spin(GreenRace& race) {
  std::vector<netcode::RaceView> ticks;
  ai::Field field(race);
  drive_until(race, field, [&] {
    ticks.push_back(view_of(race));
    return race.seconds() > 28;
  });
  car::Controls spin = pedals(1, 0, 1);
  spin.set(car::Button::steering_assist, false);
  for (int tick = 0; tick < 240; ++tick) {
    spin.set(car::Button::handbrake, tick < 60);
    race.hold(spin, 1);
    ticks.push_back(view_of(race));
  }
  return ticks;
}

TEST(ChaseCamera, TakesTheSamePathAtAnyFrameRate) {
  for (const char* name : {"proving-ground", "larch-valley"}) {
    GreenRace race(shipped_track(name), 1, 3);
    const std::vector<netcode::RaceView> ticks = lap_and_spin(race);
    // Where it is at each sixth of a second, which all three rates have a frame at.
    const auto path_at = [&](int rate) {
      present::ChaseCamera camera;
      std::vector<Vec3> path;
      for (int frame = 0; frame * 60 / rate + 1 < std::ssize(ticks); ++frame) {
        const int tick = frame * 60 / rate;
        const netcode::RaceView view =
            netcode::between(ticks[tick], ticks[tick + 1],
                             static_cast<float>(frame * 60 % rate) / static_cast<float>(rate));
        const Vec3 eye = camera
                             .follow(view.own().state().pose, view.own().state().velocity,
                                     race.track(), 1.0F / static_cast<float>(rate))
                             .position;
        if (frame % (rate / 6) == 0) {
          path.push_back(eye);
        }
      }
      return path;
    };
    const std::array paths{path_at(30), path_at(60), path_at(144)};
    float worst = 0;
    for (std::size_t i = 0; i < paths[0].size(); ++i) {
      worst = std::max({worst, glm::distance(paths[0][i], paths[1][i]),
                        glm::distance(paths[0][i], paths[2][i]),
                        glm::distance(paths[1][i], paths[2][i])});
    }
    std::cout << name << ": the paths differ by at most " << 100 * worst << " cm\n";
    EXPECT_LT(worst, 0.05F);
  }
}

TEST(ChaseCamera, SwingsTowardTheWayOfTravelWithoutOvershooting) {
  GreenRace race(strip());
  race.start_at(0, 500, 0, 20);
  present::ChaseCamera camera;
  car::State car = race.car(0);
  camera.follow(car.pose, car.velocity, race.track(), 0);
  car.velocity = {14, 14, 0};
  float aside = 0;
  for (int frame = 0; frame < 90; ++frame) {
    const float now =
        (car.pose.position -
         camera.follow(car.pose, car.velocity, race.track(), physics::tick_seconds).position)
            .y;
    ASSERT_GE(now, aside - 1e-4F);
    ASSERT_LT(now, frame == 0 ? 0.1F : 4);
    aside = now;
  }
  EXPECT_GT(aside, 2.5F);
}

TEST(ChaseCamera, StaysAboveTheHillAndInsideTheWalls) {
  GreenRace race(strip(-0.4));
  const track::Road& road = race.track().road;
  for (int turn = 0; turn < 16; ++turn) {
    race.start_at(0, 500, road.section(500).left.barrier - 2.5F);
    aim_car(race, 0, static_cast<float>(turn) * pi / 8);
    const Vec3 eye = present::ChaseCamera()
                         .follow(race.car(0).pose, race.car(0).velocity, race.track(), 0)
                         .position;
    EXPECT_GT(eye.z, race.track().ground_below(eye).height + 1);
    EXPECT_TRUE(road.locate(eye, -0.5F)) << turn;
  }
}

TEST(TelevisionCamera, StandsStillCutsFromPostToPostAndKeepsTheCarOneSize) {
  GreenRace race(shipped_track());
  std::set<float> posts;
  for (int metre = 0; static_cast<float>(metre) < race.track().road.length(); metre += 5) {
    race.put(0, static_cast<float>(metre));
    const render::CameraView view =
        present::television_view(race.car(0).pose.position, race.car(0).velocity, race.track());
    posts.insert(view.position.x);
    const float range = glm::distance(view.position, race.car(0).pose.position);
    EXPECT_NEAR(range * std::tan(view.field_of_view / 2), 4, 1.5F);
  }
  EXPECT_NEAR(race.track().road.length() / static_cast<float>(posts.size()), 100, 25);
}

TEST(Director, GoesToTheCloseFightHoldsItsShotAndCutsToACrash) {
  netcode::RaceView view = view_of_cars(4);
  for (const auto& [racer, x] : {std::pair(0, 300.0F), {1, 200}, {2, 194}, {3, 50}}) {
    car_of(view.racers[racer]).state().pose.position.x = x;
    view.racers[racer].standing.position = static_cast<std::uint8_t>(racer + 1);
  }
  view.seconds = 0;
  present::Director director;
  EXPECT_EQ(director.direct(view).racer, 2);
  car_of(view.racers[1]).state().pose.position.x = 296;
  view.seconds = 4;
  EXPECT_EQ(director.direct(view).racer, 2);
  view.seconds = 8;
  EXPECT_EQ(director.direct(view).racer, 1);
  car_of(view.racers[3]).readings().impact_speed = 12;
  view.seconds = 11;
  EXPECT_EQ(director.direct(view).racer, 3);
}

TEST(CameraRig, LooksBackFliesFreeAndShakesOnlyIfAllowed) {
  using present::CameraKind;
  GreenRace race(shipped_track());
  const auto presenter = present::make_presenter(race.track(), race.settings());
  present::CameraRig rig(*presenter);
  netcode::RaceView view = view_of(race);
  const auto facing = [&](CameraKind kind, const present::CameraInput& input) {
    rig.update(kind, view, input, 0.1F, 1);
    return glm::dot(glm::normalize(rig.view().target - rig.view().position),
                    race.car(0).pose.forward());
  };
  for (const CameraKind kind : {CameraKind::chase, CameraKind::bonnet, CameraKind::cockpit}) {
    EXPECT_LT(facing(kind, {.back = true}), -0.95F);
    EXPECT_GT(facing(kind, {}), 0.95F);
  }
  const Vec3 steady = rig.view().target;
  car_of(view.racers[0]).readings().impact_speed = 10;
  view.seconds = 1;
  facing(CameraKind::cockpit, {});
  EXPECT_GT(glm::distance(rig.view().target, steady), 0.1F);
  rig.shakes = false;
  facing(CameraKind::cockpit, {});
  EXPECT_EQ(rig.view().target, steady);

  for (int frame = 0; frame < 10; ++frame) {
    facing(CameraKind::free, {.move = {1, 0, -1}});
  }
  const Vec3 eye = rig.view().position;
  EXPECT_NEAR(glm::distance(eye, race.car(0).pose.position), 30, 2);
  EXPECT_GT(eye.z, race.track().ground_below(eye).height + 0.5F);
}

}  // namespace
}  // namespace hairpin::test
