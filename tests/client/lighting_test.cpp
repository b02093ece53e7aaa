#include "client/scenery/daylight.hpp"
#include "tests/client/racers.hpp"
#include "tests/client/studio.hpp"
#include "tests/support/races.hpp"

namespace hairpin::test {
namespace {

using race::Weather;
using render::Effect;
using Lighting = Studio;

Vec3 toward_sun_at(std::string_view time) {
  return scenery::daylight_at(race::TimeOfDay::parse(time).minutes, 0).toward_light;
}

TEST_F(Lighting, AShadowFallsAwayFromTheSunInEachCascade) {
  const Vec3 sun = toward_sun_at("16:30");
  const Vec3 away = -2.9F * glm::normalize(Vec3(Vec2(sun), 0));
  for (const float height : {9.0F, 45.0F, 170.0F}) {
    const Comparison shots =
        compare(scene(from_above(road_point(0), height, 12), "16:30"), Effect::shadows);
    EXPECT_LT(shots.gain(road_point(0) + away), -15) << height;
    EXPECT_NEAR(shots.gain(road_point(0) - 1.5F * away), 0, 1.5F) << height;
  }
}

TEST_F(Lighting, AtLeast32LampsLightTheRoadAtOnceAndNotTheLandBeyond) {
  const Vec3 middle = glm::mix(road_point(0), track().road.section(0).centre, 0.5F);
  const Comparison shots = compare(scene(from_above(middle, 480, 900), "23:00"), Effect::lamps,
                                   render::Graphics(render::Quality::medium));
  EXPECT_GE(std::ranges::count_if(stage().scenery->lamps,
                                  [&](const scenery::Light& lamp) {
                                    const Vec3 pool = lamp.position + 9.0F * lamp.direction;
                                    return shots.on.shows(pool) && shots.gain(pool) > 20;
                                  }),
            32);
  EXPECT_LT(shots.change(middle, 10), 1);
}

TEST_F(Lighting, HeadlightsLightTheRoadAheadAndBrakeLightsRedden) {
  const gallery::TestScene parked = scene(from_above(road_point(0), 22, 30), "23:00");
  gallery::TestScene gone = parked;
  car_of(gone.moments.back().view.racers[0]).state().pose.position.x += 500;
  const Comparison shots{shoot(gone), shoot(parked)};
  EXPECT_GT(shots.gain(road_point(12)), 25);
  EXPECT_NEAR(shots.gain(road_point(-12)), 0, 1);
  EXPECT_NEAR(shots.gain(road_point(3, 5)), 0, 1);

  gallery::TestScene braking = parked;
  car_of(braking.moments.back().view.racers[0]).state().controls = pedals(0, 1, 0);
  const Patch behind = shots.on.at(road_point(-3.4F), 1);
  const Vec3 rise = shoot(braking).colour(behind) - shots.on.colour(behind);
  EXPECT_GT(rise.r, 15 + 2 * rise.g);
}

TEST_F(Lighting, ACarInAHeadlightCastsAShadow) {
  gallery::TestScene staged = scene(from_above(road_point(8), 25, 25), "23:00");
  staged.settings.entrants.resize(2);
  netcode::RaceView& view = staged.moments.back().view;
  view.racers.push_back(view.racers[0]);
  // Across the beam, so that its own lights point elsewhere.
  car_of(view.racers[1]).state().pose = {
      road_point(8, 0, 0.42F),
      car_of(view.racers[0]).state().pose.rotation * glm::angleAxis(pi / 2, z_axis)};
  staged.moments = {staged.moments.back()};
  const Comparison shots = compare(staged, Effect::lamp_shadows);
  EXPECT_LT(shots.gain(road_point(12, -1)), -20);
  EXPECT_NEAR(shots.gain(road_point(5.5F)), 0, 4);
}

TEST_F(Lighting, AFireCastsTheBarriersShadowAndItIsKept) {
  const Vec3 fire = stage().scenery->fires.front();
  const track::RoadPlace place = track().road.locate(fire, 4).value();
  const track::RoadSection section = track().road.section(place);
  const auto inside = [&](float metres) {
    return section.point(std::copysign(section.side(place.offset).barrier - metres, place.offset));
  };
  const Comparison shots =
      compare(scene(from_above(inside(2), 14, 12), "23:00"), Effect::lamp_shadows);
  const Shot again = shoot_again();
  EXPECT_LT(shots.gain(inside(1)), -15);
  EXPECT_NEAR(shots.gain(inside(4.5F)), 0, 4);
  EXPECT_EQ(again.image.samples, shots.on.image.samples);
  EXPECT_LT(again.count.triangles - shots.off.count.triangles,
            (shots.on.count.triangles - shots.off.count.triangles) / 10);
}

TEST_F(Lighting, GlassMirrorsTheSkyAndTheRoadDoesNot) {
  const Comparison shots =
      compare(scene({road_point(6, 0, 1.6F), road_point(0, 0, 0.8F), 0.6F}), Effect::reflections);
  const Patch windscreen = shots.on.at(road_point(0.65F, 0, 1));
  const Vec3 rise = shots.on.colour(windscreen) - shots.off.colour(windscreen);
  EXPECT_GT(rise.b, 20 + rise.r);
  EXPECT_EQ(shots.change(road_point(0, 2.5F)), 0);
}

TEST_F(Lighting, FogGrowsWithDistanceAndLiesLow) {
  const auto fog_over = [](float range, float lifted) {
    const Vec3 car = road_point(0, 0, lifted);
    gallery::TestScene staged = scene(from_above(car, range, 6), "12:00", Weather::rain);
    car_of(staged.moments.back().view.racers[0]).state().pose.position.z += lifted;
    return compare(staged, Effect::fog)
        .gain(car + 0.4F * (road_point(1) - road_point(0)) + 1.1F * z_axis);
  };
  EXPECT_LT(fog_over(8, 0), 6);
  EXPECT_GT(fog_over(50, 0), 5 + fog_over(8, 0));
  EXPECT_GT(fog_over(200, 0), 10 + fog_over(50, 0));
  EXPECT_GT(fog_over(50, 0), 1.15F * fog_over(50, 150));
}

TEST_F(Lighting, TheAirGlowsTowardALowSunAndBelowALamp) {
  const Vec3 eye = road_point(0, 0, 30);
  const auto glow_toward = [&](Vec3 way) {
    return compare(scene({eye, eye + way, 0.5F}, "17:45"), Effect::light_shafts).gain(Shot::all);
  };
  const Vec3 sun = toward_sun_at("17:45") - 0.4F * z_axis;
  EXPECT_GT(glow_toward(sun), 3 + glow_toward(sun * Vec3(-1, -1, 1)));

  const scenery::Light& lamp = stage().scenery->lamps.at(60);
  const Vec3 aside = glm::normalize(glm::cross(lamp.direction, z_axis));
  const Comparison shots =
      compare(scene({lamp.position + 25.0F * aside, lamp.position}, "23:00"), Effect::light_shafts);
  EXPECT_GT(shots.gain(lamp.position + 2.5F * lamp.direction),
            10 + shots.gain(lamp.position + 6.0F * z_axis));
}

TEST_F(Lighting, CornersAreDarkerAndTheOpenRoadIsNot) {
  const float barrier =
      track().road.side_at(track().road.locate(road_point(10, 1)).value()).barrier;
  const Comparison shots =
      compare(scene({road_point(10, barrier - 7, 3), road_point(10, barrier - 1)}),
              Effect::ambient_occlusion);
  EXPECT_LT(shots.gain(road_point(10, barrier - 0.1F)), -5);
  EXPECT_NEAR(shots.gain(road_point(10, barrier - 3)), 0, 1);
}

TEST_F(Lighting, FollowsTheTimeOfDay) {
  const auto road_at = [](std::string_view time) {
    const Shot shot =
        shoot(scene(from_above(road_point(-9), 9, 4), time), plain().with(Effect::lamps, false));
    return shot.colour(Shot::all);
  };
  const Vec3 noon = road_at("12:00");
  const Vec3 evening = road_at("17:45");
  const Vec3 night = road_at("23:00");
  EXPECT_GT(evening.r / evening.g, 0.03F + noon.r / noon.g);
  EXPECT_LT(night.g, noon.g / 3);
  EXPECT_GT(night.b, 1.5F * night.r);

  const Vec3 eye = road_point(0, 0, 30);
  const Vec3 moon = eye + 100.0F * toward_sun_at("23:00");
  const Shot sky = shoot(scene({eye, moon, 0.5F}, "23:00"), plain().with(Effect::clouds, false));
  EXPECT_GT(sky.brightness(sky.at(moon)), 150);
  EXPECT_GT(sky.contrast(Shot::top), 2) << "Stars.";
}

TEST_F(Lighting, RainDarkensTheRoadAndMakesItMirrorAndSnowWhitensTheGrass) {
  const auto shot_in = [](Weather weather) {
    return shoot(scene({road_point(4, 0, 2), road_point(20)}, "12:00", weather));
  };
  const Shot dry = shot_in(Weather::clear);
  const Shot wet = shot_in(Weather::rain);
  const auto sheen = [](const Shot& shot) {
    return shot.brightness(shot.at(road_point(22), 3)) / shot.brightness(shot.at(road_point(8)));
  };
  EXPECT_LT(wet.brightness(wet.at(road_point(8))), 0.7F * dry.brightness(dry.at(road_point(8))));
  EXPECT_GT(sheen(wet), 1.3F * sheen(dry));
  const Patch verge = dry.at(road_point(25, 10));
  EXPECT_GT(shot_in(Weather::snow).colour(verge).b, 2 * dry.colour(verge).b);
}

}  // namespace
}  // namespace hairpin::test
