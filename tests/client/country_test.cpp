// What the client adds for dents, riders and power-ups.

#include "tests/support/country.hpp"

#include <set>

#include "client/present/car/bodywork.hpp"
#include "client/present/car/shown_car.hpp"
#include "client/present/effects/figure.hpp"
#include "client/present/slope/rider_pose.hpp"
#include "client/present/slope/trail_camera.hpp"
#include "client/present/sound/race_sounds.hpp"
#include "core/bodies/car/car.hpp"
#include "core/modes/arena/powers.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

void expect_a_dent_in_the_nose(const std::string& name) {
  SCOPED_TRACE(name);
  const scenery::Model model =
      scenery::load_model(present::shown_car(*catalogue::load_car(name)).model);
  const present::Bodywork bodywork(model,
                                   catalogue::load_car(name)->body->as<car::Car>().settings());
  const race::Dents dents{{{{31, 10, -10}, 25}}};
  const scenery::MeshData& whole = model.at("hull");
  const scenery::MeshData dented = bodywork.dented(dents);
  float deepest = 0;
  float most_turned = 0;
  for (std::size_t i = 0; i < whole.vertices.size(); ++i) {
    const scenery::Vertex& before = whole.vertices[i];
    deepest = std::max(deepest, before.position.x - dented.vertices[i].position.x);
    most_turned = std::max(most_turned, glm::distance(before.normal, dented.vertices[i].normal));
    ASSERT_TRUE(before.position.x > 0 || before.position == dented.vertices[i].position);
    ASSERT_NEAR(glm::length(dented.vertices[i].normal), 1, 0.02);
  }
  EXPECT_GT(deepest, 0.1);
  EXPECT_GT(most_turned, 0.3);
  EXPECT_THAT(bodywork.parts_off({}), IsEmpty());
  EXPECT_THAT(bodywork.parts_off({{{{31, 0, -10}, 31}, {{-31, 0, 20}, 31}}}),
              testing::Not(IsEmpty()));
}

TEST(Bodywork, OfEveryCarDentsOnlyWhereItIsHitAndLosesParts) {
  for (const catalogue::Fleet fleet : {catalogue::Fleet::road, catalogue::Fleet::radio}) {
    std::ranges::for_each(catalogue::shipped_ids(fleet), expect_a_dent_in_the_nose);
  }
}

TEST(PowerUps, EachHasAModelAndASoundOfItsOwn) {
  const scenery::Model model = present::figure_model({});
  const auto sounds = present::synthesise_sounds();
  std::set<audio::Wave> waves;
  for (const arena::PowerTraits& power : arena::powers) {
    EXPECT_FALSE(model.at(std::string(power.name)).indices.empty());
    waves.insert(sounds.at(std::string(power.name)));
  }
  EXPECT_EQ(waves.size(), arena::powers.size());
}

TEST(Rider, LeansIntoACarveAndCrouchesInATuck) {
  const auto head_with = [](float edge, float tuck) {
    snowboard::State rider;
    rider.velocity = 12.0F * x_axis;
    rider.edge = edge;
    rider.controls.tuck.set(tuck);
    present::RiderPose pose;
    pose.advance(rider, 2);
    return pose.bones().at(present::human_skeleton().bone("head")).position;
  };
  const Vec3 upright = head_with(0, 0);
  EXPECT_GT(head_with(0.4F, 0).y, upright.y + 0.4F);
  EXPECT_LT(head_with(-0.4F, 0).y, upright.y - 0.4F);
  EXPECT_LT(head_with(0, 1).z, upright.z - 0.25F);
}

TEST(TrailCamera, KeepsToTheRidersPathThroughATurnAndASpin) {
  const TrackPointer snow = country("slope");
  present::TrailCamera camera;
  physics::BodyState board;
  for (int frame = 0; frame < 400; ++frame) {
    const float round = 0.01F * static_cast<float>(frame);
    board.pose = {15.0F * Vec3(std::cos(round), std::sin(round), 0),
                  glm::angleAxis(12 * round, z_axis)};
    board.velocity = 0.6F * glm::cross(z_axis, board.pose.position);
    const render::CameraView view = camera.follow(board.pose, board.velocity, *snow, 1.0F / 60);
    if (frame > 100) {
      ASSERT_NEAR(glm::length(Vec2(view.position)), 15, 0.3);
      ASSERT_LT(glm::dot(view.position - board.pose.position, board.velocity), 0);
    }
  }
}

}  // namespace
}  // namespace hairpin::test
