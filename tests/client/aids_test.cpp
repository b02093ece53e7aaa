#include "client/present/circuit/braking_line.hpp"
#include "core/ai/guide.hpp"
#include "tests/client/studio.hpp"

namespace hairpin::test {
namespace {

class Aids : public Studio {
 protected:
  static gallery::TestScene from_behind() { return scene({road_point(-7, 0, 4), road_point(10)}); }
};

TEST_F(Aids, TheMirrorShowsACarThatIsBehindOnTheLeftOnItsLeft) {
  const gallery::TestScene staged = scene({road_point(8, -2, 1.2F), road_point(30, -2, 1.2F)});
  const Shot bare = shoot(staged);
  const std::vector<render::View> views{{bare.camera},
                                        {{road_point(8, -2, 1), road_point(-10, -2, 1), 0.3F},
                                         {0.25F, 0, 0.5F, 0.25F},
                                         render::ViewKind::mirror}};
  const Comparison mirror{bare, shoot(staged, views, plain())};
  const auto redness = [&](int left) {
    const Vec3 colour = mirror.on.colour({{left, 215}, {left + 50, 235}});
    return colour.r - colour.g;
  };
  EXPECT_GT(redness(140), redness(290) + 25);
  EXPECT_EQ(mirror.change(Patch{{1, 1}, {479, 198}}), 0);
}

TEST_F(Aids, TheBrakingLineIsGreenArrowsUntilItIsTooFastAndThenRedBars) {
  gallery::TestScene staged = from_behind();
  const ai::Guides guides = ai::make_guides(track(), staged.settings);
  const float distance = track().road.locate(road_point(0, 0, 0.5F)).value().distance;
  const auto mark_at = [&](float speed) {
    staged.markings = present::braking_marks(track().road, guides.front()->route(ai::Lane::racing),
                                             distance, speed);
    const std::vector<scenery::Vertex>& corners = staged.markings.vertices;
    const Shot shot = shoot(staged);
    return shot.colour(shot.at((corners[0].position + corners[2].position) / 2.0F, 0));
  };
  const Vec3 slow = mark_at(5);
  const std::size_t arrows = staged.markings.indices.size();
  const Vec3 fast = mark_at(200);
  EXPECT_GT(slow.g, slow.r + 30);
  EXPECT_GT(fast.r, fast.g + 60);
  EXPECT_NE(staged.markings.indices.size(), arrows) << "Their shapes differ too.";
}

TEST_F(Aids, AGhostIsHalfSeenThrough) {
  gallery::TestScene staged = from_behind();
  const Shot solid = shoot(staged);
  for (gallery::TestScene::Moment& moment : staged.moments) {
    moment.view.racers[0].faint = true;
  }
  const Shot faint = shoot(staged);
  const auto redness = [](const Shot& shot) {
    const Vec3 colour = shot.colour(shot.at(road_point(-0.5F, 0.55F, 1.1F), 4));
    return colour.r - colour.b;
  };
  EXPECT_NEAR(redness(faint) / redness(solid), 0.5F, 0.2F);
}

}  // namespace
}  // namespace hairpin::test
