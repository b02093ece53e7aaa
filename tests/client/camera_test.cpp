#include "client/render/camera.hpp"

#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(ChaseCamera, StaysBehindTheCarAndAboveTheHill) {
  GreenRace race(strip(-0.4));
  race.start_at(0, 500, 0, 20);
  render::ChaseCamera camera;
  for (int tick = 0; tick < 120; ++tick) {
    race.hold(pedals(0.3F, 0, 0.3F), 1);
    const render::CameraView view = camera.follow(race.car(0), race.track(), sim::tick_seconds);
    ASSERT_LT(glm::dot(view.position - race.car(0).pose.position, race.car(0).pose.forward()), -4);
    ASSERT_GT(view.position.z, race.track().ground_below(view.position).height + 1);
  }
}

}  // namespace
}  // namespace hairpin::test
