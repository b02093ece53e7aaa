#include "tests/client/racers.hpp"
#include "tests/client/studio.hpp"

namespace hairpin::test {
namespace {

using render::Effect;

class Effects : public Studio {
 protected:
  static gallery::TestScene down_the_road(std::string_view time = "12:00") {
    return scene({road_point(-7, 0, 2.3F), road_point(6, 0, 0.7F)}, time);
  }

  /// The car comes to its place at 30 m/s, with the camera behind it.
  static gallery::TestScene driven(track::Surface surface, float slip) {
    gallery::TestScene staged = down_the_road();
    const Vec3 velocity = 30.0F * (road_point(1) - road_point(0));
    float before = gallery::TestScene::moment_seconds * static_cast<float>(staged.moments.size());
    for (auto& [view, camera] : staged.moments) {
      before -= gallery::TestScene::moment_seconds;
      for (Vec3* point :
           {&car_of(view.racers[0]).state().pose.position, &camera.position, &camera.target}) {
        *point -= before * velocity;
      }
      car_of(view.racers[0]).state().velocity = velocity;
      car_of(view.racers[0]).readings().wheels.fill({0, 3000, slip, surface});
    }
    return staged;
  }

  static gallery::TestScene seen_from(gallery::TestScene staged, const render::CameraView& camera) {
    for (gallery::TestScene::Moment& moment : staged.moments) {
      moment.camera = camera;
    }
    return staged;
  }

  /// Where the first lake is this deep, going east from its middle.
  static Vec3 water(float depth) {
    Vec3 point = track().lakes.front().middle;
    while (stage().scenery->lakes.depth_at(point) > depth) {
      point.x += 0.2F;
    }
    return point;
  }
};

TEST_F(Effects, SurfaceMapsAddGrainAndKeepTheColour) {
  const Comparison shots =
      compare(scene({road_point(6, 6, 1.5F), road_point(8, 6), 1.2F}), Effect::surface_maps);
  for (const Patch patch :
       {shots.on.at(road_point(7.5F, 4.8F), 12), shots.on.at(road_point(8.5F, 8.2F), 12)}) {
    EXPECT_GT(shots.on.contrast(patch), 1.5F * shots.off.contrast(patch));
    EXPECT_LT(glm::distance(shots.on.colour(patch), shots.off.colour(patch)), 30);
  }
}

TEST_F(Effects, AnisotropySharpensGroundThatIsSeenEdgeOn) {
  const Comparison shots = compare(scene({road_point(6, 9.5F, 1.2F), road_point(12, 9.5F), 0.25F}),
                                   Effect::anisotropy, plain().with(Effect::surface_maps, true));
  const Patch grass = shots.on.at(road_point(12, 9.5F), 8);
  EXPECT_GT(shots.on.contrast(grass), 1.3F * shots.off.contrast(grass));
}

TEST_F(Effects, CloudsAreInTheSkyAlone) {
  const Comparison shots = compare(down_the_road(), Effect::clouds);
  EXPECT_GT(shots.gain(Shot::top), 5);
  EXPECT_EQ(shots.change(Patch{{1, 1}, {479, 150}}), 0);
}

TEST_F(Effects, WaterMirrorsItsFarShoreAndMoreAtAGlancingAngle) {
  const Vec3 shore = water(0);
  const Comparison shots = compare(scene({shore + Vec3(-60, 0, 2), shore, 0.6F}), Effect::mirror);
  EXPECT_LT(shots.gain(shots.on.at(shore - 30.0F * x_axis, 4)), -15)
      << "The bank is darker than the sky.";
  EXPECT_EQ(shots.change(Shot::top), 0);
  EXPECT_GT(shots.off.brightness(shots.on.at(shore - 30.0F * x_axis, 4)),
            30 + shots.off.brightness(shots.on.at(shore - 53.0F * x_axis, 4)));
}

TEST_F(Effects, WaterBendsTheSightOfItsBedAndFadesIntoTheShore) {
  const Comparison shots =
      compare(scene(from_above(water(0.3F), 12, 14)), Effect::refraction,
              plain().with(Effect::surface_maps, true).with(Effect::soft_particles, true));
  EXPECT_GT(shots.change(water(0.8F), 6), 3);
  EXPECT_EQ(shots.change(water(-0.3F)), 0);
  const auto redness = [&](float depth) { return shots.on.colour(shots.on.at(water(depth), 1)).r; };
  EXPECT_NEAR(redness(0.03F), redness(-0.1F), 20);
  EXPECT_LT(redness(2), redness(-0.1F) - 40);
}

TEST_F(Effects, GrassGrowsOnTheVergeAndNotOnTheRoad) {
  const Comparison shots =
      compare(scene({road_point(6, 7, 1), road_point(10, 7), 1}), Effect::grass);
  EXPECT_GT(shots.change(road_point(9.5F, 9.5F), 40), 0.3F);
  EXPECT_EQ(shots.change(road_point(10, 4.5F), 12), 0);
}

TEST_F(Effects, WindMovesATreesTopAndNotItsFoot) {
  const auto& plants = stage().scenery->groves.at(stage().scenery->groves.size() / 2).plants;
  const scenery::Plant tree = *std::ranges::find(plants, 0, &scenery::Plant::species);
  const Vec3 middle = tree.foot + 7 * tree.scale * z_axis;
  const Comparison shots = compare(scene({middle - 16.0F * y_axis, middle, 1.2F}), Effect::wind);
  EXPECT_GT(shots.change(tree.foot + 13 * tree.scale * z_axis, 8), 2);
  EXPECT_LT(shots.change(tree.foot + 0.3F * z_axis, 2), 1);
}

TEST_F(Effects, DustTrailsBehindACarAndThinsWhereItMeetsTheGround) {
  const gallery::TestScene staged =
      seen_from(driven(track::Surface::dirt, 2), from_above(road_point(-4), 25, 30));
  const Comparison dust = compare(staged, Effect::particles, plain().with(Effect::bloom, true));
  const Patch trail = dust.on.at(road_point(-9), 16);
  EXPECT_GT(dust.gain(trail), 5);
  EXPECT_EQ(dust.change(road_point(7), 6), 0);

  const Comparison soft = compare(staged, Effect::soft_particles,
                                  plain().with(Effect::bloom, true).with(Effect::particles, true));
  EXPECT_LT(soft.gain(trail), -1);
  EXPECT_GT(soft.gain(trail), -dust.gain(trail));
  EXPECT_EQ(soft.change(road_point(7), 6), 0);
}

TEST_F(Effects, ASlideLeavesMarksWhereTheTyresWere) {
  const Comparison shots =
      compare(seen_from(driven(track::Surface::asphalt, 3), from_above(road_point(-1), 12, 12)),
              Effect::skid_marks);
  EXPECT_LT(shots.gain(shots.on.at(road_point(-5, 0.83F), 1)), -25);
  EXPECT_EQ(shots.change(road_point(-5)), 0);
  EXPECT_EQ(shots.change(road_point(4, 0.83F)), 0);
}

TEST_F(Effects, BloomSpreadsFromWhatIsBrightAlone) {
  const Comparison shots =
      compare(scene({road_point(7, 0, 0.7F), road_point(0, 0, 0.7F), 0.8F}, "23:00"), Effect::bloom,
              plain().with(Effect::lamps, false).with(Effect::soft_particles, true));
  EXPECT_GT(shots.gain(road_point(2.1F, 0.68F, 0.35F)), 10);
  EXPECT_LT(shots.gain(road_point(0, 4.5F)), 2);
}

TEST_F(Effects, MotionBlurSmearsTheGroundAndSparesTheCar) {
  const render::Graphics grainy =
      plain().with(Effect::surface_maps, true).with(Effect::soft_particles, true);
  const Comparison shots = compare(driven(track::Surface::asphalt, 0), Effect::motion_blur, grainy);
  const Patch verge = shots.on.at(road_point(4, 9), 7);
  EXPECT_LT(shots.on.contrast(verge), 0.75F * shots.off.contrast(verge));
  EXPECT_EQ(shots.change(road_point(-2.1F, 0, 0.75F), 14), 0);
  EXPECT_EQ(compare(down_the_road(), Effect::motion_blur, grainy).change(Shot::all), 0);
}

TEST_F(Effects, AntiAliasingSoftensEdgesAndLeavesTheRest) {
  const Comparison shots =
      compare(down_the_road(), Effect::anti_aliasing, plain().with(Effect::soft_particles, true));
  const Patch barrier = shots.on.at(road_point(25, 9), 30);
  EXPECT_LT(shots.on.contrast(barrier), 0.88F * shots.off.contrast(barrier));
  EXPECT_LT(shots.change(road_point(-1, 3), 10), 0.1F);
}

TEST_F(Effects, ThePictureIsTheSameDrawnStraightOrByWayOfATexture) {
  EXPECT_LT(compare(down_the_road(), Effect::soft_particles).change(Shot::all), 1);
}

TEST_F(Effects, ACarCoarsensWithNoPop) {
  // The lens keeps it the same size as the camera backs away.
  const auto from = [](float range) {
    const Vec3 middle = road_point(0, 0, 0);
    return shoot(
        scene({middle + range * glm::normalize(Vec3(0.5F, 0.5F, 0.7F)), middle, 5 / range}));
  };
  constexpr float limit = 32 * 0.33F;
  const Comparison across{from(0.95F * limit), from(1.01F * limit)};
  float largest_step = 0;
  Shot last = across.off;
  for (int step = 1; step <= 12; ++step) {
    Shot next = from((0.95F + 0.005F * static_cast<float>(step)) * limit);
    largest_step = std::max(largest_step, Comparison{last, next}.change(road_point(0), 70));
    last = std::move(next);
  }
  EXPECT_LT(across.on.count.triangles, across.off.count.triangles - 3000);
  EXPECT_LT(largest_step, 0.3F * across.change(road_point(0), 70));
}

TEST_F(Effects, OnlyWhatIsInViewIsDrawnAndAFullGridAtHighTakesFewCalls) {
  const render::CameraView skyward{road_point(0, 0, 40), road_point(1, 0, 60), 0.5F};
  EXPECT_LT(shoot(scene(skyward)).count.triangles, shoot(down_the_road()).count.triangles / 5);
  const gallery::TestScene grid =
      gallery::grid_scene(stage(), gallery::scene_settings(stage(), "12:00", race::Weather::clear));
  EXPECT_LT(shoot(grid, render::Graphics(render::Quality::high)).count.calls, 500);
}

TEST(Graphics, SwitchesAreWrittenAsTheyAreRead) {
  const render::Graphics low(render::Quality::low);
  const render::Graphics changed = with_switches(low, "bloom,no-fog,no-grass");
  EXPECT_TRUE(changed.has(Effect::bloom) && !changed.has(Effect::fog) && changed.has(Effect::wind));
  EXPECT_EQ(switches_of(changed), "no-fog,bloom");
  EXPECT_THAT(error_of([&] { with_switches(low, "bloom,glitter"); }),
              testing::HasSubstr("no effect \"glitter\""));
}

}  // namespace
}  // namespace hairpin::test
