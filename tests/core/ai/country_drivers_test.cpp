#include "core/modes/arena/state.hpp"
#include "core/track/reverse.hpp"
#include "core/track/track_folder.hpp"
#include "tests/support/country.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

constexpr const char* dash = R"("events": [{"name": "dash", "mode": "rally", "start": [-200, 0, 0],
    "grid": [[0, 0], [12, 0]], "checkpoints": [[200, 0, 10]]}])";

/// In the arena, where the bell ends it for all, that means that they score.
void expect_all_to_finish(const race::Race& race, int most_resets, int most_scoreless = 0) {
  int scoreless = 0;
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    EXPECT_TRUE(race.standing(racer).finished()) << racer;
    scoreless +=
        race.settings().goal == track::Goal::score && race.status(racer).score == 0 ? 1 : 0;
    EXPECT_LE(race.standing(racer).resets, most_resets) << racer;
  }
  EXPECT_LE(scoreless, most_scoreless);
}

void expect_a_sound_grid(const race::Race& race) {
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    const Vec3 place = race.state(racer).pose.position;
    EXPECT_NEAR(place.z - race.track().ground_below(place).height,
                race.body(racer).settings().mass_height, 0.15)
        << racer;
    EXPECT_EQ(race.track().terrain.beyond(place), 0);
    EXPECT_LT(race.track().depth_at(place), 0);
    EXPECT_LT(race.state(racer).speed(), 0.2) << racer;
    for (int other = 0; other < racer; ++other) {
      const Vec3 apart = glm::abs(glm::conjugate(race.state(racer).pose.rotation) *
                                  (race.state(other).pose.position - place));
      const Vec3 size = race.body(racer).settings().size;
      ASSERT_TRUE(apart.x > size.x || apart.y > size.y) << racer << " " << other;
    }
  }
}

void race_a_full_grid(const TrackPointer& track, const track::Event& event,
                      const std::string& car) {
  SCOPED_TRACE(event.name + " " + car);
  GreenRace race(track, settings_in(*track, event.name, 0, race::max_racers, car));
  expect_a_sound_grid(race);
  if (event.goal != track::Goal::none) {
    let_ai_drive(race);
    // In a short round, a full grid beats a few of its cars to every coin.
    expect_all_to_finish(race, 99, race::max_racers / 8);
  }
}

class ShippedCountry : public testing::TestWithParam<const char*> {};

TEST_P(ShippedCountry, TwelveFinishOnFiveSeedsWithAtMostOneResetEach) {
  const TrackPointer track = shipped_track(GetParam());
  for (std::uint32_t seed = 1; seed <= 5; ++seed) {
    SCOPED_TRACE(seed);
    race::Settings settings = settings_in(*track, {}, 0);
    settings.seed = seed;
    ai::fill_grid(settings, 12);
    race::Race race(track, settings);
    let_ai_drive(race);
    expect_all_to_finish(race, 1);
  }
}

TEST_P(ShippedCountry, AFullGridFinishesInEveryCarAndEveryEventInEachDirection) {
  const track::NamedTrack forward = track::load_track(track::find_track(GetParam()));
  std::vector ways{forward.track};
  if (track::can_be_reversed(*forward.track)) {
    ways.push_back(track::reversed(forward).track);
  }
  for (const TrackPointer& track : ways) {
    for (const std::string& car :
         catalogue::shipped_ids(race::mode_named(track->events[0].mode).fleet)) {
      race_a_full_grid(track, track->events[0], car);
    }
    for (const track::Event& event : std::span(track->events).subspan(1)) {
      race_a_full_grid(track, event, {});
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, ShippedCountry, testing::Values("wasteland", "warehouse", "mountain"),
                         [](const auto& each) { return each.param; });

/// How far to either side the only car strays on its way to the finish, which it must reach unhurt.
float widest_swing(const TrackPointer& track) {
  race::Race race(track, settings_in(*track, {}, 0, 1));
  ai::Field field(race);
  float widest = 0;
  drive_until(race, field, [&] {
    widest = std::max(widest, std::abs(race.state(0).pose.position.y));
    return false;
  });
  expect_all_to_finish(race, 0);
  EXPECT_EQ(race.standing(0).contacts, 0);
  return widest;
}

TEST(RallyDriver, GoesRoundACliffALakeAndAWallButNotRoundNothing) {
  const auto mound = [](float height) {
    return [=](Vec2 at) { return height * glm::smoothstep(60.0F, 40.0F, glm::length(at)); };
  };
  EXPECT_LT(widest_swing(country("rally", fmt::format("{{{}}}", dash))), 5);
  EXPECT_GT(widest_swing(country("rally", fmt::format("{{{}}}", dash), mound(20))), 50);
  EXPECT_GT(widest_swing(country("rally", fmt::format(R"({{{}, "lakes_m": [[0, 0, -0.1]]}})", dash),
                                 mound(-3))),
            50);
  EXPECT_GT(widest_swing(country(
                "rally", fmt::format(R"({{{}, "props": [{{"model": "wall", "material": "stone",
      "boxes": [{{"at": [0, 0, 1], "size_m": [1, 80, 2]}}], "places": [[0, 0, 0]]}}]}})",
                                     dash))),
            41);
}

TEST(RallyDriver, FindsAnotherWayRoundAHazardThatItsTrailKnowsNothingOf) {
  EXPECT_GT(widest_swing(country(
                "rally", fmt::format(R"({{{}, "props": [{{"model": "rock", "material": "stone",
      "boxes": [{{"at": [0, 0, 1], "size_m": [6, 6, 2]}}]}}],
      "hazards": [{{"model": "rock", "path": [[0, 0, 0, 0], [60, 1, 0, 0]]}}]}})",
                                     dash))),
            4);
}

TEST(RallyDriver, RamsASlowerRivalOnlyIfItIsAggressive) {
  const TrackPointer track =
      country("rally", R"({"events": [{"name": "dash", "mode": "rally", "start": [-700, 0, 0],
      "grid": [[-150, 0], [0, 0]], "checkpoints": [[700, 0, 10]]}]})",
              {}, 1600, 8);
  const auto rams = [&](float aggression) {
    int contacts = 0;
    for (const float speed : {22.0F, 24.0F, 26.0F, 28.0F, 30.0F}) {
      race::Settings settings = settings_in(*track, {}, 2);
      settings.entrants[1].aggression = aggression;
      race::Race race(track, settings);
      ai::Field field(race);
      while (race.seconds() < 40) {
        const car::Controls cruise = pedals(std::clamp(speed - race.state(0).speed(), 0.0F, 1.0F));
        race.step(std::array<race::Input, 2>{{{cruise}, {field.drive(race, 1)}}});
      }
      contacts += race.standing(0).contacts;
    }
    return contacts;
  };
  EXPECT_EQ(rams(0.2F), 0);
  EXPECT_GT(rams(1), 0);
}

/// Where the first car is when it first scores.
Vec3 first_coin(const TrackPointer& track, const std::function<void(CountryRace&)>& arrange) {
  CountryRace race(track, 2);
  arrange(race);
  ai::Field field(race);
  while (race.status(0).score == 0 && !race.over()) {
    race.step(std::array<race::Input, 2>{{{field.drive(race, 0)}, {}}});
  }
  return race.state(0).pose.position;
}

TEST(ArenaDriver, WeighsValueAgainstDistanceAndRivals) {
  const auto side_chosen = [](int far_points, Vec2 rival) {
    const TrackPointer track = country(
        "arena", fmt::format(R"({{"pickups": [[6, 4, 0, 100], [6, -9, 0, {}]]}})", far_points), {},
        60, 2);
    return first_coin(track,
                      [&](CountryRace& race) {
                        race.place(0, {0, 0});
                        race.place(1, rival);
                      })
        .y;
  };
  EXPECT_GT(side_chosen(100, {-25, 0}), 0);
  EXPECT_LT(side_chosen(200, {-25, 0}), 0);
  EXPECT_LT(side_chosen(100, {7.5F, 4}), 0);
}

TEST(ArenaDriver, ClimbsTheRampsForTheCoinsAtTheTop) {
  const TrackPointer track = shipped_track("warehouse");
  race::Race race(track, settings_in(*track, {}, 0, 4));
  let_ai_drive(race);
  int taken_aloft = 0;
  for (std::size_t i = 0; i < track->objects.pickups.size(); ++i) {
    taken_aloft += track->objects.pickups[i].position.z > 0.5F &&
                           race.scene().mode<arena::State>().pickups[i].back_at > 0
                       ? 1
                       : 0;
  }
  EXPECT_GE(taken_aloft, 3);
}

}  // namespace
}  // namespace hairpin::test
