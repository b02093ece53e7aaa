#include "client/present/race_scene.hpp"
#include "client/present/stage.hpp"
#include "tests/client/racers.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using render::Particle;
using testing::HasSubstr;

class Trails : public testing::Test {
 protected:
  /// How many of each kind there are after a second of the player's car being as `change` has it.
  std::map<std::string, int> after(
      const std::function<void(netcode::RaceView&, netcode::RacerView&)>& change) {
    effects.emplace(stage->scenery, settings);
    netcode::RaceView view = present::parked_view(*stage, settings);
    car_of(view.racers[0]).state().velocity = 20.0F * car_of(view.racers[0]).state().pose.forward();
    car_of(view.racers[0]).readings().wheels.fill({0, 3000, 0.2F, track::Surface::asphalt});
    change(view, view.racers[0]);
    for (int frame = 0; frame < 60; ++frame) {
      Vec3& position = car_of(view.racers[0]).state().pose.position;
      position += car_of(view.racers[0]).state().velocity / 60.0F;
      effects->advance(view, {position + 2.0F * z_axis, position + x_axis}, 1.0F / 60, 1);
    }
    std::map<std::string, int> counts;
    for (const Particle& particle : effects->scene().particles) {
      const bool of_the_car = std::ranges::none_of(stage->scenery->fires, [&](Vec3 fire) {
        return glm::distance(fire, particle.position) < 5;
      });
      counts[particle.kind->name] += of_the_car ? 1 : 0;
    }
    std::erase_if(counts, [](const auto& count) { return count.second == 0; });
    return counts;
  }

  std::shared_ptr<const present::Stage> stage =
      present::build_stage(track::load_track(track::find_track("proving-ground")));
  race::Settings settings =
      present::offline_settings(*stage, {.car = catalogue::load_car("gt"), .mode = "time-trial"});
  std::optional<present::RaceScene> effects;
};

auto are(auto... kinds) {
  return testing::UnorderedElementsAre(testing::Pair(kinds, testing::Gt(2))...);
}

auto on(track::Surface surface, float slip) {
  return [=](netcode::RaceView&, netcode::RacerView& racer) {
    car_of(racer).readings().wheels.fill({0, 3000, slip, surface});
  };
}

TEST_F(Trails, DependOnTheSurfaceAndTheSlip) {
  EXPECT_THAT(after(on(track::Surface::asphalt, 1)), are());
  EXPECT_TRUE(effects->scene().skid_marks->indices.empty());
  EXPECT_THAT(after(on(track::Surface::asphalt, 3)), are("tyre_smoke"));
  EXPECT_GT(effects->scene().skid_marks->indices.size(), 6 * 4 * 20);
  EXPECT_THAT(after(on(track::Surface::dirt, 0.2F)), are("dust", "stones"));
  EXPECT_THAT(after(on(track::Surface::grass, 0.2F)), are("dust", "clippings"));
  EXPECT_GT(after([](auto& view, auto&) { view.wetness = 1; })["spray"], 20);
  EXPECT_THAT(after([&](auto&, auto& racer) {
                car_of(racer).state().pose.position = stage->venue.track->lakes.at(0).middle;
              }),
              are("splash", "wake"));
}

TEST_F(Trails, ComeFromTheExhaustFromBlowsAndFromAWreck) {
  EXPECT_THAT(after([](auto&, auto& racer) { car_of(racer).state().velocity = Vec3(0); }),
              are("exhaust"));
  EXPECT_THAT(after([](auto&, auto& racer) { car_of(racer).readings().impact_speed = 3; }),
              are("sparks"));
  settings.options.time = race::TimeOfDay::parse("23:00");
  after([](auto&, auto&) {});
  const std::size_t lights = effects->scene().lights.size();
  EXPECT_THAT(after([](auto&, auto& racer) { car_of(racer).state().damage = 1; }),
              are("fire", "smoke", "glow"));
  EXPECT_EQ(effects->scene().lights.size(), lights + 1);
}

TEST_F(Trails, OfRainAndSnowEndAtTheGround) {
  for (const auto& [weather, kind] :
       {std::pair(race::Weather::rain, "rain"), std::pair(race::Weather::snow, "snow")}) {
    settings.options.weather = weather;
    EXPECT_GT(after([](auto&, auto&) {})[kind], 500);
    for (const Particle& particle : effects->scene().particles) {
      if (particle.kind->lands && particle.age > 0) {
        ASSERT_GT(particle.position.z, stage->venue.track->ground_below(particle.position).height);
      }
    }
  }
}

TEST(Particles, NeverOutgrowTheirPool) {
  present::Particles particles(present::shipped_particle_kinds(), [](Vec3) { return 0.0F; });
  const Particle* pool = particles.live().data();
  particles.emit("smoke", 1e6F, Vec3(0), Vec3(1), Vec3(0));
  EXPECT_EQ(particles.live().size(), present::Particles::capacity);
  EXPECT_EQ(particles.live().data(), pool);
  particles.advance(particles.kind("smoke").life, Vec3(0));
  EXPECT_TRUE(particles.live().empty());
}

TEST(ParticleKinds, NameTheKeyThatIsWrong) {
  const auto fault = [](const std::string& kind) {
    return error_of([&] {
      present::parse_particle_kinds(
          R"({"version": 1, "kinds": {"ash": {"life_s": 1, "radius_m": [1, 1], "colour": [0, 0, 0], )" +
              kind + "}}}",
          "p.json");
    });
  };
  EXPECT_THAT(fault(R"("sprite": "star", "opacity": 1)"),
              HasSubstr("\"kinds.ash.sprite\" must be one of: puff"));
  EXPECT_THAT(fault(R"("sprite": "dot", "opacity": 2)"), HasSubstr("kinds.ash.opacity"));
  EXPECT_THAT(fault(R"("sprite": "dot", "opacity": 1, "landing": "soot")"),
              HasSubstr("must name another kind"));
}

}  // namespace
}  // namespace hairpin::test
