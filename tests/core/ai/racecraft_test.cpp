#include "core/base/files.hpp"
#include "core/base/folders.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

/// A shipped circuit by name, or one of the real ones, which lie outside the repository.
class Racecraft : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() == "Shipped") {
      track = shipped_track("larch-valley");
    } else {
      const auto checkout = std::filesystem::canonical(content_folder()).parent_path();
      const auto file = checkout.parent_path() / "shared/circuits/centre" / (GetParam() + ".csv");
      if (!std::filesystem::exists(file)) {
        GTEST_SKIP() << file << " is absent.";
      }
      track = track_from(read_file(file));
    }
    settings = settings_on(*track, 2, 0, 2);
    settings.entrants[0].skill = 1;
    guides = ai::make_guides(*track, settings);
  }

  /// Car 0 comes at racing speed upon car 1, which is on the line, turned by `heading`, at `speed`.
  /// Says how that went.
  std::string pass(float distance, float heading, float speed) {
    GreenRace race(track, 2, 2);
    rules::Race ready(track, settings);
    ready.set_tick(rules::countdown_ticks + 60);
    race.restore(ready.save());
    const ai::RacingLine& line = guides[0]->line();
    race.start_at(0, distance - 450, line.offset_at(track->road.wrap(distance - 450)));
    race.start_at(1, distance, line.offset_at(track->road.wrap(distance)), speed);
    sim::CarState parked = race.car(1);
    parked.pose.rotation = parked.pose.rotation * glm::angleAxis(heading, z_axis);
    race.set_car(1, parked);

    ai::Field field(race, guides);
    const auto lead = [&] {
      return race.standing(0).progress.travelled - race.standing(1).progress.travelled;
    };
    float nearest_to_line = 99;
    for (int tick = 0; lead() < 300; ++tick) {
      race.step(std::vector<rules::Input>{
          {field.drive(race, 0)},
          {speed == 0 ? sim::Controls() : keep_to_line(race, line, speed)}});
      if (race.standing(0).contacts + race.standing(0).resets > 0 ||
          tick > 100 * sim::ticks_per_second) {
        return fmt::format("{} contacts and {} resets, {:.0f} m ahead", race.standing(0).contacts,
                           race.standing(0).resets, lead());
      }
      if (const track::RoadPlace place = race.readings(0).place.value(); lead() > 200) {
        nearest_to_line =
            std::min(nearest_to_line, std::abs(place.offset - line.offset_at(place.distance)));
      }
    }
    return nearest_to_line < 0.3F ? "passed" : "passed, but never rejoined the line";
  }

  /// Car 1 as a player who is slow, and takes no notice of anyone.
  static sim::Controls keep_to_line(const rules::Race& race, const ai::RacingLine& line,
                                    float speed) {
    const sim::CarState& car = race.car(1);
    const Vec3 target = line.at(race.readings(1).place->distance + 8).position;
    return pedals(speed - car.speed(), 0,
                  2 * angle_between(Vec2(car.pose.forward()), Vec2(target - car.pose.position)));
  }

  TrackPointer track;
  rules::RaceSettings settings;
  ai::Guides guides;
};

TEST_P(Racecraft, PassesParkedAndSlowCarsWithoutContactAndRejoinsTheLine) {
  for (int place = 0; place < 10; ++place) {
    const float distance = 460 + track->road.length() * static_cast<float>(place) / 10;
    EXPECT_EQ(pass(distance, 0, 0), "passed") << "lengthways at " << distance;
    EXPECT_EQ(pass(distance, pi / 2, 0), "passed") << "across at " << distance;
    EXPECT_EQ(pass(distance, 0, 11), "passed") << "slow at " << distance;
  }
}

TEST_P(Racecraft, TheFastestDriverComesThroughAPackOfTwenty) {
  rules::RaceSettings pack = settings_on(*track, 0, 20, 3);
  pack.entrants.back().skill = 1;
  rules::Race race(track, pack);
  ai::Field field(race, guides);
  for (std::vector<rules::Input> inputs(20); !race.over(); race.step(inputs)) {
    field.drive_fillers(race, inputs);
  }
  int contacts = 0;
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    EXPECT_TRUE(race.standing(racer).finished());
    contacts += race.standing(racer).contacts;
  }
  EXPECT_LT(contacts, 0.3 * 20 * 3);
  EXPECT_LE(int{race.standing(19).position}, 12);
}

INSTANTIATE_TEST_SUITE_P(Circuits, Racecraft,
                         testing::Values("Shipped", "Budapest", "IMS", "Monza", "Norisring",
                                         "Shanghai", "Spa", "Suzuka", "Zandvoort"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace hairpin::test
