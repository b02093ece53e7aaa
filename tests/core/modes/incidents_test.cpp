#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/modes/circuit/bends.hpp"
#include "core/race/incident.hpp"
#include "core/race/results.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using race::Cause;
using race::EventKind;
using race::IncidentKind;
using testing::Field;

constexpr int one_second = physics::ticks_per_second;

/// A race that keeps what race control has said.
struct WatchedRace : GreenRace {
  using GreenRace::GreenRace;

  void run(int ticks, car::Controls controls = pedals(0.2F)) {
    std::ranges::copy(hold(controls, ticks), std::back_inserter(events));
  }

  /// Slides each car along its line at its speed, whatever the physics would do.
  struct Lane {
    float from = 0;
    float offset = 0;
    float speed = 0;
  };
  void carry(const std::vector<Lane>& lanes, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      for (int racer = 0; racer < std::ssize(lanes); ++racer) {
        const auto [from, offset, speed] = lanes[racer];
        const float at = from + speed * static_cast<float>(tick) * physics::tick_seconds;
        tick == 0 ? start_at(racer, at, offset, speed) : put(racer, at, offset, speed);
      }
      run(1);
    }
  }

  /// Racer 1 follows racer 0 for a while, and then runs into it.
  void ram(float at, float closing = 8) {
    carry({{at + 5 + 2.5F * closing, 0, 20}, {at, 0, 20 + closing}}, 5 * one_second / 2);
    run(5 * one_second);
  }

  std::vector<race::Incident> incidents() const {
    return race::incidents_among(events, racer_count());
  }
  std::ptrdiff_t count(EventKind kind) const {
    return std::ranges::count(events, kind, &race::RaceEvent::kind);
  }

  std::vector<race::RaceEvent> events;
};

auto is_kind(IncidentKind kind) {
  return Field(&race::Incident::kind, kind);
}

TEST(Ramming, EarnsAWarningThenADriveThroughAndThenMakesAGhost) {
  WatchedRace race(strip(), 2);
  race.ram(200);
  ASSERT_THAT(race.incidents(), ElementsAre(AllOf(Field(&race::Incident::cause, Cause::rear_ending),
                                                  Field(&race::Incident::racer, 1),
                                                  Field(&race::Incident::other, 0))));
  EXPECT_EQ(race.count(EventKind::warning), 1);
  EXPECT_EQ(race.standing(1).drive_throughs, 0);
  race.ram(700);
  EXPECT_EQ(race.standing(1).drive_throughs, 1);
  EXPECT_FALSE(race.state(1).ghost);
  race.ram(1200);
  EXPECT_EQ(race.count(EventKind::ghosted), 1);
  race.ram(1700);
  EXPECT_TRUE(race.state(1).ghost);
  EXPECT_EQ(race.incidents().size(), 3U) << "The fourth attempt went straight through.";
  EXPECT_EQ(race.standing(1).incident_points, 12);
  EXPECT_EQ(race.standing(0).incident_points, 0);
}

TEST(Ramming, ANudgeIsNotedButCostsNothing) {
  WatchedRace race(strip(), 2);
  race.ram(200, 2);
  EXPECT_THAT(race.incidents(), ElementsAre(Field(&race::Incident::points, 0)));
  EXPECT_EQ(race.count(EventKind::warning), 0);
}

TEST(Ramming, ARoomWithNoPenaltiesStillCountsThePoints) {
  race::Settings settings = settings_on(*strip(), 2);
  settings.options.penalties = false;
  WatchedRace race(strip(), settings);
  for (const float at : {200.0F, 700.0F, 1200.0F}) {
    race.ram(at);
  }
  EXPECT_EQ(race.standing(1).incident_points, 12);
  EXPECT_EQ(race.standing(1).penalties, 0);
  EXPECT_FALSE(race.state(1).ghost);
}

TEST(Ramming, TheMiddleCarOfAChainIsNotBlamed) {
  WatchedRace race(strip(), 3);
  race.carry({{236, 0, 20}, {230, 0, 20}, {200, 0, 30}}, 5 * one_second / 2);
  race.run(3 * one_second);
  ASSERT_GE(race.incidents().size(), 2U);
  EXPECT_EQ(race.standing(1).incident_points, 0);
  EXPECT_GT(race.standing(2).incident_points, 0);
}

TEST(Ramming, APlayerIsNotChargedForWhatTheAiDoesInTheirCar) {
  WatchedRace race(strip(), 2);
  race.carry({{225, 0, 20}, {200, 0, 28}}, 5 * one_second / 2);
  for (int tick = 0; tick < 3 * one_second; ++tick) {
    std::ranges::copy(race.step(std::vector<race::Input>{{pedals(0.2F)}, {pedals(0.2F), true}}),
                      std::back_inserter(race.events));
  }
  EXPECT_THAT(race.incidents(), ElementsAre(Field(&race::Incident::points, 0)));
}

TEST(Ramming, GoingSilentAfterTheHitDoesNotPassItToTheAi) {
  WatchedRace race(strip(), 2);
  race.carry({{225, 0, 20}, {200, 0, 28}}, 5 * one_second / 2);
  race.run(one_second / 4);
  for (int tick = 0; tick < 3 * one_second; ++tick) {
    race.step(std::vector<race::Input>{{pedals(0.2F)}, {pedals(0.2F), true}});
  }
  EXPECT_EQ(race.standing(1).incident_points, 4);
}

TEST(Ramming, JustBeforeTheLineStillCostsTime) {
  WatchedRace race(strip(), 2);
  race.ram(200);
  const float finish = race.course().event.start + race.course().event.gates.back();
  race.ram(finish - 90);
  ASSERT_TRUE(race.standing(1).finished());
  EXPECT_EQ(race.standing(1).penalty_ms, 10'000);
}

TEST(Ramming, ACarThatHasJustStoppedBeingAGhostIsNobodysFault) {
  WatchedRace race(strip(), 2);
  race.start_at(0, 300);
  race.start_at(1, 240, 0, 20);
  race.step(std::vector<race::Input>{{reset_button()}, {pedals(0.3F)}});
  for (int tick = 0; tick < 6 * one_second; ++tick) {
    std::ranges::copy(race.step(std::vector<race::Input>{{pedals(0)}, {pedals(0.3F)}}),
                      std::back_inserter(race.events));
  }
  ASSERT_GT(race.standing(1).contacts, 0);
  EXPECT_EQ(race.standing(1).incident_points, 0);
}

TEST(Ramming, AVerdictThatIsPendingSurvivesASave) {
  WatchedRace race(strip(), 2);
  race.carry({{225, 0, 20}, {200, 0, 28}}, 5 * one_second / 2);
  race.run(one_second / 2);
  ASSERT_GT(race.standing(1).contacts, 0);
  ASSERT_THAT(race.incidents(), IsEmpty());
  WatchedRace moved(strip(), 2);
  moved.restore(race.save());
  race.run(2 * one_second);
  moved.run(2 * one_second);
  EXPECT_EQ(moved.incidents().size(), 1U);
  EXPECT_EQ(moved.incidents(), race.incidents());
}

TEST(WrongWay, ReversingThroughTheFieldEarnsAWarningAndThenADriveThrough) {
  WatchedRace race(strip(), 1);
  race.start_at(0, 1000);
  while (race.car(0).pose.position.x > 970) {
    race.run(1, pedals(0, 1));
  }
  EXPECT_THAT(race.incidents(), IsEmpty()) << "That far may be backing out of trouble.";
  while (race.car(0).pose.position.x > 900) {
    race.run(1, pedals(0, 1));
  }
  EXPECT_THAT(race.incidents(),
              ElementsAre(is_kind(IncidentKind::wrong_way), is_kind(IncidentKind::wrong_way)));
  EXPECT_EQ(race.count(EventKind::warning), 1);
  EXPECT_EQ(race.standing(0).drive_throughs, 1);
  EXPECT_EQ(race.standing(0).last_offence, race::Offence::wrong_way);
}

TEST(WrongWay, ReversingIntoTheCarBehindIsTheReversersFault) {
  WatchedRace race(strip(), 2);
  race.start_at(0, 1000);
  race.start_at(1, 994);
  for (int tick = 0; tick < 8 * one_second; ++tick) {
    std::ranges::copy(race.step(std::vector<race::Input>{{pedals(0, 1)}, {pedals(0)}}),
                      std::back_inserter(race.events));
  }
  ASSERT_FALSE(race.incidents().empty());
  EXPECT_EQ(race.incidents().front().kind, IncidentKind::contact);
  EXPECT_EQ(race.incidents().front().cause, Cause::wrong_way);
  EXPECT_EQ(race.standing(1).incident_points, 0);
}

TEST(Cutting, TheThirdCutAddsFiveSecondsAndRunningWideIsNoCut) {
  const TrackPointer ring = track_from(circle_csv(60));
  WatchedRace race(ring, 1, 2);
  const auto drive = [&](float from, int metres, float offset) {
    for (int step = 0; step < 4 * metres; ++step) {
      race.put(0, from + static_cast<float>(step) / 4, offset, 15 * (1 - offset / 60));
      race.run(1);
    }
  };
  drive(-6, 6, 0);
  drive(0, 70, -10);
  drive(70, 30, 0);
  EXPECT_THAT(race.incidents(), IsEmpty());
  for (const float from : {100.0F, 230.0F, 400.0F}) {
    EXPECT_EQ(race.standing(0).penalty_ms, 0);
    drive(from, 70, 10);
    drive(from + 70, from == 230 ? 100 : 60, 0);
  }
  EXPECT_EQ(race.count(EventKind::warning), 2);
  drive(530, 240, 0);
  const race::Result result = race::results_of(race).front();
  EXPECT_EQ(result.incident_points, 3);
  EXPECT_EQ(result.penalty_ms, 5000);
  EXPECT_TRUE(result.finished);
}

TEST(Spin, IsNotedOnce) {
  WatchedRace race(strip(), 1);
  race.start_at(0, 500, 0, 30);
  car::State spinning = race.car(0);
  spinning.angular_velocity.z = 5;
  race.set_state(0, spinning);
  car::Controls handbrake;
  handbrake.set(car::Button::handbrake, true);
  race.run(4 * one_second, handbrake);
  EXPECT_THAT(race.incidents(), ElementsAre(is_kind(IncidentKind::spin)));
}

TEST(Rejoin, IsUnsafeOnlyInFrontOfACarThatIsAboutToArrive) {
  for (const float behind : {55.0F, 200.0F}) {
    const TrackPointer ring = track_from(circle_csv(400));
    WatchedRace race(ring, 2);
    race.carry({{500, -9, 8}, {460 - behind, -5, 28}}, 3 * one_second);
    race.carry({{524, -5, 8}, {544 - behind, -5, 28}}, one_second);
    EXPECT_EQ(
        std::ranges::count(race.incidents(), IncidentKind::unsafe_rejoin, &race::Incident::kind),
        behind < 100 ? 1 : 0);
  }
}

TEST(IgnoredFlags, PassingUnderYellowIsNotedButPassingTheStoppedCarIsNot) {
  WatchedRace race(strip(), 3);
  race.start_at(0, 1500, -10);
  race.run(7 * one_second, {});
  race.carry({{1500, -10, 0}, {1275, 0, 25}, {1260, 5, 30}}, 10 * one_second);
  EXPECT_THAT(race.incidents(), ElementsAre(AllOf(is_kind(IncidentKind::ignored_flag),
                                                  Field(&race::Incident::racer, 2),
                                                  Field(&race::Incident::other, 1))));
}

TEST(IgnoredFlags, HoldingUpTheLeaderForAMinuteAddsFiveSeconds) {
  const TrackPointer ring = track_from(circle_csv(400));
  WatchedRace race(ring, 2, 5);
  race.carry({{100, 0, 25}, {80 + ring->road.length(), 0, 25}}, 62 * one_second);
  EXPECT_EQ(race.count(EventKind::warning), 1);
  EXPECT_EQ(race.standing(0).penalty_ms, 5000);
  EXPECT_EQ(race.standing(1).incident_points, 0);
}

TEST(IgnoredFlags, ACarThatHasPulledAsideOwesNothing) {
  const TrackPointer ring = track_from(circle_csv(400));
  WatchedRace race(ring, 2, 5);
  race.carry({{100, -4, 25}, {80 + ring->road.length(), 0, 25}}, 35 * one_second);
  ASSERT_EQ(race.standing(0).flag, race::Flag::blue);
  EXPECT_THAT(race.incidents(), IsEmpty());
}

TEST(Corners, AStadiumHasTwoALapWhoeverDrivesIt) {
  const TrackPointer stadium = track_from(stadium_csv(300, 50));
  race::Race race(stadium, settings_on(*stadium, 0, 1, 3));
  let_ai_drive(race);
  EXPECT_EQ(race::results_of(race).front().corners, 6);
}

TEST(Corners, TheSpeedForOneFollowsFromItsRadiusAndTheDistanceToIt) {
  const TrackPointer stadium = track_from(stadium_csv(500, 50));
  const circuit::Bends bends(stadium->road);
  EXPECT_NEAR(bends.speed_for(170, 8, 5), std::sqrt(8 * 50.0F), 1);
  EXPECT_NEAR(bends.speed_for(0, 8, 5), std::sqrt(8 * 50.0F + 2 * 5 * 100), 2);
  EXPECT_EQ(bends.turn_near(170), 1);
  EXPECT_EQ(bends.turn_near(500), 0);
}

TEST(CleanRacing, AFieldOfAiEarnsNextToNoPointsAndNoPenalty) {
  for (const char* name : {"proving-ground", "larch-valley"}) {
    const TrackPointer track = shipped_track(name);
    race::Race race(track, settings_on(*track, 0, 12, 2));
    let_ai_drive(race);
    int points = 0;
    int corners = 0;
    for (const race::Result& result : race::results_of(race)) {
      points += result.incident_points;
      corners += result.corners;
      EXPECT_EQ(result.penalties, 0) << name;
    }
    EXPECT_LT(50 * points, corners) << name;
  }
}

RC_GTEST_PROP(IncidentEvents, GiveBackTheIncident, ()) {
  const auto below = [](std::size_t count) {
    return *rc::gen::inRange(0, static_cast<int>(count));
  };
  const race::Incident incident{below(1'000'000),
                                static_cast<IncidentKind>(below(race::incident_kind_names.size())),
                                static_cast<Cause>(below(race::cause_names.size())),
                                static_cast<std::int8_t>(below(race::max_racers)),
                                static_cast<std::int8_t>(below(race::max_racers + 1) - 1),
                                static_cast<std::uint8_t>(below(race::most_incident_points + 1))};
  const int tick = incident.tick + below(240);
  RC_ASSERT(
      (race::incident_of({tick, EventKind::incident, static_cast<std::uint8_t>(incident.racer),
                          race::event_value(incident, tick)},
                         race::max_racers) == incident));
}

RC_GTEST_PROP(IncidentEvents, NeverNameARacerWhoIsNotThere,
              (std::int32_t value, std::uint8_t racer)) {
  if (const auto incident = race::incident_of({600, EventKind::incident, racer, value}, 4)) {
    RC_ASSERT(incident->racer < 4 && incident->other < 4);
    RC_ASSERT(!race::describe(incident->kind, incident->cause, "A", "B").empty());
  }
}

}  // namespace
}  // namespace hairpin::test
