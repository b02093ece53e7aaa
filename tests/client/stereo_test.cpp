#include "tests/client/studio.hpp"

namespace hairpin::test {
namespace {

constexpr glm::ivec2 eye_size{240, 270};

/// Each sees further outward than inward, as a headset's do.
render::Stereo eyes_apart(float metres) {
  return {{{{metres / 2 * y_axis}, {-0.5F, -0.45F}, {0.3F, 0.45F}},
           {{-metres / 2 * y_axis}, {-0.3F, -0.45F}, {0.5F, 0.45F}}},
          eye_size};
}

/// The tangent of the angle to the right, to the middle of all that is red in one eye's picture.
float bearing_of_red(const Shot& shot, const render::Stereo& stereo, int eye) {
  Vec2 sum(0);
  for (int y = 0; y < eye_size.y; ++y) {
    for (int x = 0; x < eye_size.x; ++x) {
      const auto channel = [&](int which) { return shot.image.at(eye * eye_size.x + x, y, which); };
      sum += channel(0) > 2 * channel(1) + 40 ? Vec2(static_cast<float>(x) + 0.5F, 1) : Vec2(0);
    }
  }
  EXPECT_GT(sum.y, 100);
  return glm::mix(stereo.eyes[eye].low.x, stereo.eyes[eye].high.x, sum.x / sum.y / eye_size.x);
}

TEST_F(Studio, ANearObjectsDisparityFitsTheEyeDistance) {
  for (const auto& [distance, apart] : {std::pair(0.6F, 0.063F), {0.6F, 0.07F}, {2.0F, 0.063F}}) {
    gallery::TestScene staged =
        scene(render::seated({road_point(30, 0, 2), road_point(40, 0, 2)}, true));
    const Pose seat = render::pose_of(staged.moments.back().camera);
    const auto corner = [&, away = distance](float left, float up) {
      return seat.to_world(away * Vec3(1, 0.08F * left, 0.08F * up));
    };
    staged.markings.add_quad({corner(1, -1), corner(-1, -1), corner(-1, 1), corner(1, 1)},
                             Vec3(1, 0, 0), scenery::finish(scenery::Role::plain, 1, 1));
    const render::Stereo stereo = eyes_apart(apart);
    const Shot shot = shoot(staged, stereo, plain());
    EXPECT_NEAR(bearing_of_red(shot, stereo, 0) - bearing_of_red(shot, stereo, 1), apart / distance,
                0.004);
  }
}

TEST_F(Studio, TwoEyesShareTheirShadowMapsAndNeitherLacksWhatTheOtherSees) {
  const gallery::TestScene staged =
      scene(render::seated({road_point(-7, 2, 1.5F), road_point(0, 0, 1)}, true), "18:20");
  const render::Graphics graphics =
      plain().with(render::Effect::shadows, true).with(render::Effect::lamp_shadows, true);
  const render::Stereo both = eyes_apart(0.063F);
  const Shot stereo = shoot(staged, both, graphics);
  for (const int eye : {0, 1}) {
    const Shot alone = shoot(staged, {{both.eyes[eye]}, eye_size}, graphics);
    EXPECT_GT(alone.count.shadow_calls, 3);
    EXPECT_LT(stereo.count.shadow_calls, 1.25 * alone.count.shadow_calls);
    // One eye is shown in the middle of the window.
    for (int y = 10; y < 250; y += 30) {
      for (int x = 0; x < eye_size.x; x += 30) {
        const auto patch = [&](int left) { return Patch{{left + x, y}, {left + x + 30, y + 20}}; };
        EXPECT_NEAR(stereo.brightness(patch(eye * eye_size.x)),
                    alone.brightness(patch(eye_size.x / 2)), 3)
            << x << ", " << y;
      }
    }
  }
}

}  // namespace
}  // namespace hairpin::test
