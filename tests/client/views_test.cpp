#include "tests/client/studio.hpp"

namespace hairpin::test {
namespace {

/// A view in a half of the screen is as tall as the screen, so it shows the middle half of what its
/// camera shows alone.
TEST_F(Studio, TwoViewsOfOneSceneEachShowWhatTheirCameraShowsAlone) {
  const std::array<render::CameraView, 2> cameras{{{road_point(-7, 0, 2), road_point(0, 0, 0.5F)},
                                                   {road_point(9, 3, 4), road_point(0, 0, 0.5F)}}};
  // The first is drawn straight to its target, and the second through the passes that follow.
  for (const render::Graphics& graphics :
       {plain(),
        plain().with(render::Effect::shadows, true).with(render::Effect::anti_aliasing, true)}) {
    const gallery::TestScene staged = scene(cameras[0], "18:40");
    const Shot split = shoot(
        staged,
        std::vector<render::View>{{cameras[0], {0, 0, 0.5F, 1}}, {cameras[1], {0.5F, 0, 0.5F, 1}}},
        graphics);
    float between_halves = 0;
    for (const int half : {0, 1}) {
      const Shot alone = shoot(staged, std::vector<render::View>{{cameras.at(half)}}, graphics);
      for (int y = 10; y < 250; y += 30) {
        for (int x = 0; x < 240; x += 30) {
          const auto patch = [&](int left) {
            return Patch{{left + x, y}, {left + x + 30, y + 20}};
          };
          EXPECT_NEAR(split.brightness(patch(240 * half)), alone.brightness(patch(120)), 2)
              << half << ": " << x << ", " << y;
          between_halves = std::max(
              between_halves, std::abs(split.brightness(patch(0)) - split.brightness(patch(240))));
        }
      }
    }
    EXPECT_GT(between_halves, 20);
  }
}

TEST_F(Studio, AViewWithASceneOfItsOwnShowsThatScene) {
  const render::CameraView camera{road_point(-7, 0, 2), road_point(0, 0, 0.5F)};
  present::RaceScene night = scene(camera, "23:30").play(stage(), 1);
  const auto halves = [&](const render::Scene* left) {
    return shoot(
        scene(camera),
        std::vector<render::View>{{.camera = camera, .viewport = {0, 0, 0.5F, 1}, .scene = left},
                                  {.camera = camera, .viewport = {0.5F, 0, 0.5F, 1}}},
        plain());
  };
  const Comparison dark{halves(nullptr), halves(&night.scene())};
  EXPECT_LT(dark.gain(Patch{{1, 1}, {239, 269}}), -30);
  EXPECT_LT(dark.change(Patch{{241, 1}, {479, 269}}), 2);
}

}  // namespace
}  // namespace hairpin::test
