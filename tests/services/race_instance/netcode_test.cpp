// What a player sees of the network.

#include <nlohmann/json.hpp>

#include "client/netcode/race_view.hpp"
#include "core/maths/statistics.hpp"
#include "core/replay/replay.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

constexpr netcode::NetworkFaults poor_link{0.15, 0.03, 0.05};
constexpr netcode::NetworkFaults awful_link{0.3, 0.06, 0.15, 0.05, 0.05, 0.1, 0.2};

double largest_recent_correction(const SimulatedRace::Player& player, int snapshots) {
  const std::vector<float>& all = player.client.figures().corrections;
  return *std::max_element(all.end() - snapshots, all.end());
}

TEST(Netcode, APlayerAloneIsPredictedExactly) {
  SimulatedRace race(1, 0);
  const auto& player = race.join(0, {0.1, 0, 0});
  race.run_to_the_flag();
  EXPECT_EQ(player.client.phase(), wire::Phase::over);
  EXPECT_GT(race.report->standings[0].ranked_lap_ms(), 0);
  EXPECT_EQ(player.client.race().standing(0).finish_ms, race.report->results[0].total_ms);
  ASSERT_GT(player.client.figures().corrections.size(), 400);
  EXPECT_EQ(percentile(player.client.figures().corrections, 1), 0);
}

TEST(Netcode, SixteenRaceOverAPoorLinkWithSmallCorrectionsInSixKilobytesASecond) {
  const LinkTrial trial = race_sixteen(shipped_track(), 1, poor_link, 1);
  EXPECT_EQ(trial.finished, 16);
  EXPECT_LT(trial.correction_p99, 0.15);
  EXPECT_LT(trial.down_rate / (1 - poor_link.loss), 6000);
}

TEST(Netcode, EveryoneFinishesOverAnAwfulLinkAndARunRepeatsExactly) {
  const auto recording = [] {
    SimulatedRace race(4, 4);
    for (int seat = 4; seat < 8; ++seat) {
      race.join(seat, awful_link);
    }
    race.run_to_the_flag();
    for (const race::Result& result : race.report->results) {
      EXPECT_TRUE(result.finished);
      EXPECT_TRUE(result.ai || race.report->standings[result.racer].ranked_lap_ms() > 0);
    }
    race.run(2);
    EXPECT_EQ(race.host.races_running(), 0);
    return race.report->recording;
  };
  EXPECT_TRUE(recording() == recording());
}

TEST(Netcode, ControlsActInTheNextTickAndOtherCarsNeverJump) {
  SimulatedRace race(1, 5);
  auto& player = race.join(5, poor_link);
  race.run(6);
  std::vector<Vec3> shown(6);
  float largest_jump = 0;
  player.pilot = [&](const race::Race& seen, int seat) {
    for (int racer = 0; racer < 6; ++racer) {
      const Vec3 now = player.client.shown_pose(racer).position;
      const Vec3 expected =
          std::exchange(shown[racer], now) + seen.state(racer).velocity * physics::tick_seconds;
      largest_jump = std::max(largest_jump, glm::distance(now, expected));
    }
    return player.driver.drive(seen, seat);
  };
  race.run(0.1);
  largest_jump = 0;
  race.run(15);
  EXPECT_LT(largest_jump, 0.25F);

  const float before = player.client.race().body<car::Car>(5).state().steer_angle;
  car::Controls hard_left;
  hard_left.set_steer(1);
  player.pilot = [&](const race::Race&, int) { return hard_left; };
  race.run(1.05 / physics::ticks_per_second);
  EXPECT_GT(player.client.race().body<car::Car>(5).state().steer_angle, before + 0.05F);
  EXPECT_NE(race.race().body<car::Car>(5).state().controls, hard_left)
      << "The server has yet to hear.";
}

TEST(Netcode, ThePictureIsBlendedBetweenTicksButNotAcrossAReset) {
  netcode::RaceView earlier;
  earlier.racers.assign(2, netcode::RacerView{*catalogue::load_car("gt")->body});
  netcode::RaceView later = earlier;
  later.racers[0].body->state().pose.position.x = 1;
  later.racers[1].body->state().pose.position.x = 30;
  const netcode::RaceView shown = netcode::between(earlier, later, 0.25F);
  EXPECT_EQ(shown.racers[0].state().pose.position.x, 0.25F);
  EXPECT_EQ(shown.racers[1].state().pose.position.x, 30);
}

TEST(Netcode, TheHudNeverShowsAGateThatTheServerHasNotGiven) {
  SimulatedRace race(1, 0, 2);
  const auto& player = race.join(0, awful_link);
  int moments_past_a_gate = 0;
  for (race.run(5); race.race().seconds() < 40; race.run(0.02)) {
    const race::Race& seen = player.client.race();
    const int gates = seen.standing(0).progress.gates_passed;
    ASSERT_LE(gates, race.race().standing(0).progress.gates_passed);
    const float gate = seen.course().road_distance(seen.course().gate_distance(gates));
    moments_past_a_gate +=
        seen.track().road.gap(gate, seen.readings(0).place.value().distance) > 0 ? 1 : 0;
  }
  EXPECT_GT(moments_past_a_gate, 20) << "The car was shown past gates that had yet to count.";
  race.run_to_the_flag();
  EXPECT_EQ(to_bytes(player.client.race().standing(0).progress),
            to_bytes(race.report->standings[0].progress));
}

TEST(Netcode, ACarThatGrazesABarrierSlidesOn) {
  for (const float degrees : {1.0F, 4.0F, 8.0F, 15.0F}) {
    SimulatedRace race(race_spec(track_from("x,y\n0,0\n4000,0\n"), 1, 0));
    auto& player = race.join(0, {0.1, 0.02, 0.05});
    player.pilot = [&](const race::Race& seen, int) {
      const physics::BodyState& car = seen.state(0);
      const float heading = car.speed() > 25 ? glm::radians(degrees) : 0;
      return pedals(seen.started() ? 35 - car.speed() : 0, 0,
                    4 * (heading - angle_between(Vec2(1, 0), Vec2(car.pose.forward()))));
    };
    const float barrier = race.race().track().road.section(500).left.barrier;
    while (race.race().state(0).pose.position.y < barrier - 1.6F) {
      race.run(0.05);
      ASSERT_LT(race.race().seconds(), 40) << degrees;
    }
    const float touched_at = race.race().state(0).pose.position.x;
    race.run(3);
    EXPECT_GT(race.race().state(0).pose.position.x, touched_at + 3 * 22) << degrees;
    EXPECT_LT(largest_recent_correction(player, 50), 0.15) << degrees;
  }
}

TEST(Netcode, AKeyReleaseThatIsLostStillTakesEffect) {
  SimulatedRace race(race_spec(strip(), 1, 0));
  auto& player = race.join(0, {0.1, 0, 0});
  player.pilot = [](const race::Race& seen, int) {
    return pedals(seen.started() ? 1 : 0, 0, 0.05F);
  };
  race.run(6);
  player.up.set_faults({0.1, 0, 1});
  player.pilot = [](const race::Race&, int) { return pedals(0); };
  race.run(0.6);
  EXPECT_LT(race.race().body<car::Car>(0).state().controls.throttle(), 0.25F)
      << "With no word, the key fades.";
  player.up.set_faults({0.1, 0, 0});
  race.run(0.1);
  EXPECT_EQ(race.race().body<car::Car>(0).state().controls, pedals(0));
}

TEST(Netcode, TheLeadRecoversFromAStallAndFromAClockThatIsOff) {
  for (const double clock_rate : {0.99, 1.0, 1.01}) {
    SimulatedRace race(1, 0, 3);
    auto& player = race.join(0, {0.1, 0.01, 0});
    player.clock_rate = clock_rate;
    race.run(25);
    EXPECT_FALSE(race.race().standing(0).jumped_start);
    const int lead = player.client.race().tick() - race.race().tick();
    EXPECT_NEAR(lead, 3 + 3, 2) << "Half the round trip, and the buffer, at " << clock_rate;
    EXPECT_EQ(largest_recent_correction(player, 200), 0) << clock_rate;

    player.running = false;
    race.run(0.5);
    player.running = true;
    race.run(4);
    EXPECT_NEAR(player.client.race().tick() - race.race().tick(), lead, 4) << clock_rate;
    EXPECT_EQ(largest_recent_correction(player, 60), 0) << clock_rate;
  }
}

TEST(Netcode, TheBufferIsShortOnASteadyLinkAndLongerOnAnUnevenOne) {
  const auto lead_over = [](netcode::NetworkFaults faults) {
    SimulatedRace race(1, 0, 3);
    const auto& player = race.join(0, faults);
    race.run(30);
    EXPECT_LT(percentile(player.client.figures().corrections, 0.95), 0.001);
    return player.client.race().tick() - race.race().tick() - 6;  // Less half the round trip.
  };
  EXPECT_LE(lead_over({0.2, 0, 0}), 3);
  EXPECT_GE(lead_over({0.2, 0.16, 0.1}), lead_over({0.2, 0, 0}) + 2);
}

TEST(Netcode, EveryEventComesOnceAndInOrder) {
  SimulatedRace race(1, 7, 2);
  const auto& player = race.join(7, awful_link);
  race.run_to_the_flag();
  const replay::Replay recorded = replay::read_replay(race.report->recording, "race");
  std::vector<race::RaceEvent> happened;
  recorded.for_each_segment(replay::Detail::events, [&](const replay::Segment& segment) {
    std::ranges::copy_if(
        segment.motion.events, std::back_inserter(happened),
        [&](const race::RaceEvent& event) { return race.race().mode().concerns(event, 7); });
  });
  EXPECT_GT(happened.size(), 8 * 3);
  EXPECT_TRUE(std::ranges::equal(player.client.events(), happened));
}

TEST(Netcode, AMismatchedVersionSaysWhichSideToUpdate) {
  const auto verdict = [](int protocol, int physics) {
    const Json server{{"protocol_version", wire::protocol_version + protocol},
                      {"physics_version", static_cast<int>(physics::version) + physics}};
    return error_of([&] { api::check_versions(JsonView(server, "server")); });
  };
  EXPECT_THAT(verdict(1, 0), testing::ContainsRegex("protocol.*This game needs an update"));
  EXPECT_THAT(verdict(0, -1), testing::ContainsRegex("physics.*The server needs an update"));
  EXPECT_THAT(verdict(0, 0), testing::Not(HasSubstr("update")));
}

}  // namespace
}  // namespace hairpin::test
