#include "core/maths/random.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

int laps_of(const race::Race& race) {
  return race.course().laps_done(race.standing(0).progress);
}

int count_of(const std::vector<race::RaceEvent>& events, race::EventKind kind) {
  return static_cast<int>(std::ranges::count(events, kind, &race::RaceEvent::kind));
}

/// Carries the car in a straight line, a metre a tick, through anything in the way.
std::vector<race::RaceEvent> carry_to(GreenRace& race, Vec3 target) {
  std::vector<race::RaceEvent> events;
  const Vec3 from = race.car(0).pose.position;
  const int steps = 1 + static_cast<int>(glm::distance(from, target));
  for (int step = 1; step <= steps; ++step) {
    car::State car;
    car.pose.position =
        glm::mix(from, target, static_cast<float>(step) / static_cast<float>(steps));
    race.set_state(0, car);
    std::ranges::copy(race.hold({}, 1), std::back_inserter(events));
  }
  return events;
}

/// Carries the car along the road, either way.
void carry_along(GreenRace& race, int from, int to) {
  for (int distance = from; distance != to; distance += to > from ? 1 : -1) {
    race.put(0, static_cast<float>(distance));
    race.hold({}, 1);
  }
}

TEST(Laps, OnceRoundIsALap) {
  GreenRace race(shipped_track(), 1, 3);
  carry_along(race, -6, static_cast<int>(race.track().road.length()) + 3);
  EXPECT_EQ(laps_of(race), 1);
  EXPECT_EQ(race.standing(0).ranked_lap_ms(), race.standing(0).last_lap_ms);
}

TEST(Laps, ReversingOverTheLineAndCrossingItAgainIsNoLap) {
  GreenRace race(shipped_track(), 1, 3);
  const int length = static_cast<int>(race.track().road.length());
  for (const int laps : {0, 1}) {
    carry_along(race, -6, laps * length + 20);
    for (int again = 0; again < 3; ++again) {
      carry_along(race, 20, -20);
      carry_along(race, -20, 20);
    }
    EXPECT_EQ(laps_of(race), laps);
    carry_along(race, 20, -6);
  }
}

TEST(Laps, ALapBackwardIsNoLap) {
  GreenRace race(shipped_track(), 1, 3);
  const int length = static_cast<int>(race.track().road.length());
  carry_along(race, -6, -length - 20);
  carry_along(race, -length - 20, 20);
  EXPECT_EQ(race.standing(0).progress.gates_passed, 0);
}

TEST(Laps, DrivingStraightFromGateToGateIsNoLap) {
  GreenRace race(shipped_track(), 1, 3);
  for (const float gate : race.course().event.gates) {
    for (const float side_of_gate : {-3.0F, 3.0F}) {
      carry_to(race, race.track().road.section(gate + side_of_gate).centre + 3.0F * z_axis);
    }
  }
  EXPECT_EQ(laps_of(race), 0);
}

TEST(Laps, AGateCountsAtTheFarEdgeInTheAirAndAtTopSpeed) {
  const TrackPointer track = strip();
  const float gate = track->events[0].start + track->events[0].gates[0];
  const float edge = track->road.section(gate).left.barrier - 1.1F;
  for (const auto& [offset, height, speed] : {std::array{edge, 0.0F, 20.0F},
                                              {-edge, 0, 20},
                                              {0, 12, 30},
                                              {0, 0, 85},
                                              {edge + 2, 6, 85}}) {
    GreenRace race(track);
    race.start_at(0, gate - 5, offset, speed);
    car::State car = race.car(0);
    car.pose.position.z += height;
    race.set_state(0, car);
    EXPECT_EQ(count_of(race.hold(pedals(1), 30), race::EventKind::gate), 1)
        << offset << " " << height;
    EXPECT_FALSE(race.standing(0).progress.off_course);
  }
}

TEST(Laps, ARealMissShowsAtOnceAndGoingBackMendsIt) {
  GreenRace race(strip());
  const float gate = race.course().event.start + race.course().event.gates[0];
  race.start_at(0, gate - 30);
  EXPECT_EQ(count_of(carry_to(race, {gate - 30, 40, 5}), race::EventKind::off_course), 1);
  carry_to(race, {gate + 30, 40, 5});
  carry_to(race, {gate + 30, 0, 5});
  EXPECT_TRUE(race.standing(0).progress.off_course);
  EXPECT_EQ(race.standing(0).progress.gates_passed, 0);

  carry_to(race, {gate - 30, 0, 5});
  carry_to(race, {gate + 30, 0, 5});
  EXPECT_EQ(race.standing(0).progress.gates_passed, 1);
}

TEST(Laps, AResetFromAnywhereNeverGainsGround) {
  for (const TrackPointer& track :
       {shipped_track(), track_from(figure_of_eight_csv()), track_from("0,0\n300,0\n300,90\n")}) {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
      GreenRace race(track);
      race.start_at(0, random.uniform(3, 0.7F * track->road.length()));
      const race::Progress before = race.standing(0).progress;
      car::State car = race.car(0);
      do {
        car.pose.position = {random.uniform(-300, 400), random.uniform(-200, 300), 60};
      } while (track->road.locate(car.pose.position, 4));
      car.pose.position.z = track->ground_below(car.pose.position).height + 1;
      race.set_state(0, car);
      race.hold({}, 5);
      race.hold(reset_button(), 30);

      ASSERT_EQ(race.standing(0).resets, 1);
      ASSERT_LE(race.standing(0).progress.travelled, before.travelled + 0.01);
      ASSERT_EQ(race.standing(0).progress.gates_passed, before.gates_passed);
      ASSERT_EQ(track->ground_below(race.car(0).pose.position).surface, track::Surface::asphalt);
      ASSERT_FALSE(race.standing(0).progress.off_course);
    }
  }
}

TEST(Laps, ALapWithAResetOrACutIsTimedButDoesNotRank) {
  const TrackPointer ring = track_from(circle_csv(60));
  const int length = static_cast<int>(ring->road.length());
  GreenRace with_reset(ring);
  carry_along(with_reset, -6, 100);
  with_reset.hold(reset_button(), 1);
  carry_along(with_reset, 100, length + 3);
  GreenRace with_cut(ring);
  for (int distance = -6; distance < length + 3; ++distance) {
    with_cut.put(0, static_cast<float>(distance), 10);
    with_cut.hold({}, 1);
  }
  for (const GreenRace* race : {&with_reset, &with_cut}) {
    EXPECT_GT(race->standing(0).best_lap_ms, 0);
    EXPECT_EQ(race->standing(0).ranked_lap_ms(), 0);
  }
}

TEST(Laps, TheLineIsTimedBetweenTicks) {
  const TrackPointer track = strip();
  const float finish = track->events[0].start + track->events[0].gates.back();
  GreenRace race(track, 2);
  race.start_at(0, finish - 10.2F, 5, 50);
  race.start_at(1, finish - 10.0F, -5, 50);
  race.hold(pedals(0.3F), 30);
  EXPECT_NEAR(race.standing(1).finish_ms, 200, 1);
  EXPECT_NEAR(race.standing(0).finish_ms, 204, 1);
  EXPECT_EQ(race.standing(1).position, 1);
}

}  // namespace
}  // namespace hairpin::test
