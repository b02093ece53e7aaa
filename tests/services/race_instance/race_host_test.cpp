#include "core/replay/container.hpp"
#include "core/replay/verify.hpp"
#include "core/track/track_folder.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using race_instance::Peer;

TEST(RaceHost, WaitsForItsPlayersButNotForEver) {
  SimulatedRace race(2, 0);
  const auto& early = race.join(0);
  race.run(14);
  EXPECT_EQ(early.client.phase(), wire::Phase::waiting);
  race.run_to_the_flag();
  EXPECT_TRUE(race.report->standings[1].finished()) << "The AI drives for a player who never came.";
  EXPECT_EQ(race.report->standings[1].ranked_lap_ms(), 0);
}

TEST(RaceHost, TheAiTakesOverWithinASecondAndHandsBackToARestartedClient) {
  SimulatedRace race(1, 0, 5);
  auto& first = race.join(0, {0.1, 0, 0});
  race.run(race_instance::token_lifetime_seconds + 1);
  const int laps_driven = race.race().course().laps_done(race.race().standing(0).progress);
  ASSERT_TRUE(race.race().standing(0).lap_is_clean);
  first.running = false;
  race.run(1);
  EXPECT_FALSE(race.race().standing(0).lap_is_clean) << "The AI has the wheel.";
  race.run(3);

  const auto& second = race.admit("Player 1", {0.3, 0.03, 0.05});
  race.run(3);
  EXPECT_EQ(second.client.race().course().laps_done(second.client.race().standing(0).progress),
            laps_driven);
  while (race.race().course().laps_done(race.race().standing(0).progress) == laps_driven) {
    race.run(0.1);
  }
  EXPECT_NE(race.race().standing(0).ranked_lap_ms(), race.race().standing(0).last_lap_ms);
  race.run(20);
  EXPECT_TRUE(race.race().standing(0).lap_is_clean) << "The player has it back.";
  race.run_to_the_flag();
  const Bytes file = replay::with_track(
      race.report->recording, track::load_track(track::find_track("proving-ground")).package);
  EXPECT_EQ(replay::verify(replay::read_replay(file, "race")).reason, "");
}

TEST(RaceHost, ANewConnectionReplacesOneThatStillLooksAlive) {
  SimulatedRace race(1, 1);
  auto& old = race.join(1);
  race.run(8);
  const auto& fresh = race.admit("Player 1");
  race.run(0.5);
  old.pilot = [](const race::Race&, int) { return pedals(0, 1, 1); };
  const std::int64_t heard = old.client.figures().bytes_received;
  race.run(10);
  EXPECT_EQ(old.client.figures().bytes_received, heard);
  old.running = false;
  race.run_to_the_flag();
  EXPECT_EQ(fresh.client.seat(), 1);
  EXPECT_EQ(race.report->results.size(), 2);
  EXPECT_GT(race.report->standings[1].ranked_lap_ms(), 0) << "The AI never had to step in.";
  EXPECT_EQ(race.report->standings[1].contacts, 0);
}

TEST(RaceHost, ASpectatorFollowsAnyCarAndChangesNothing) {
  SimulatedRace unwatched(1, 5);
  unwatched.join(5);
  unwatched.run_to_the_flag();

  SimulatedRace race(1, 5);
  race.join(5);
  race.run(8);
  auto& spectator = race.admit("somebody", {0.1, 0.02, 0.05});
  spectator.pilot = [](const race::Race&, int) { return pedals(0, 1, 1); };
  for (const int racer : {3, 5, 0}) {
    spectator.client.follow(racer);
    race.run(3);
    EXPECT_EQ(spectator.client.seat(), racer);
    const physics::BodyState& real = race.race().state(racer);
    EXPECT_LT(glm::distance(spectator.client.shown_pose(racer).position, real.pose.position),
              0.15F * real.speed());
  }
  spectator.client.follow(200);
  race.run_to_the_flag();
  EXPECT_EQ(spectator.client.phase(), wire::Phase::over);
  EXPECT_TRUE(race.report->recording == unwatched.report->recording);
}

TEST(RaceHost, SpectatorsAreLimitedButThoseWhoHaveGoneMakeRoom) {
  SimulatedRace race(1, 0, 5);
  race.join(0);
  auto& staying = race.admit("0");
  for (int round = 0; round < 2; ++round) {
    for (int spectator = 1; spectator < race_instance::max_spectators; ++spectator) {
      race.host.admit("race", std::to_string(spectator));
    }
  }
  EXPECT_THAT(error_of([&] { race.admit("late"); }), HasSubstr("limit of 64 spectators"));
  EXPECT_EQ(race.host.admit("race", "Player 1").seat, 0) << "A player always has a way back.";
  EXPECT_THAT(error_of([&] { race.host.admit("other", "late"); }), HasSubstr("No race"));
  race.run(race_instance::token_lifetime_seconds + 1);
  const auto& late = race.admit("late");
  race.run(2);
  EXPECT_EQ(late.client.phase(), wire::Phase::running);
  EXPECT_NEAR(staying.client.race().tick(), race.race().tick(), 5);
}

TEST(RaceHost, AFloodOfInputsIsRefusedAndBuysNoSpeed) {
  const race_instance::RaceSpec spec = race_spec(strip(), 1, 0);
  const auto drive = [&](int packets_a_tick, int ticks_early) {
    race_instance::ReplayCompressor compressor;
    Bytes reply;
    race_instance::RaceHost host([&](const Peer&, ByteView packet) { reply = packet; }, compressor);
    const wire::Caller caller(host.add_race(spec, [](const auto&) {})[0]);
    host.receive({}, caller.hello());
    wire::Channel channel = caller.accept(reply).value();
    const race::Race& race = *host.find_race(spec.id);
    int refused = 0;
    for (Bytes message; race.seconds() < 5; host.tick()) {
      for (int copy = 0; copy < packets_a_tick; ++copy) {
        wire::InputMessage inputs{
            race.tick() + copy % 2 * ticks_early, wire::max_inputs_in_message, {}};
        for (int i = 0; i < inputs.count; ++i) {
          inputs.controls[i] = pedals(inputs.first_tick + i >= race::countdown_ticks ? 1 : 0);
        }
        wire::write_inputs(inputs, message);
        channel.seal(message, reply);
        refused += host.receive({}, reply) ? 0 : 1;
      }
    }
    return std::pair(race.standing(0).progress.travelled, refused);
  };
  const auto [honest_metres, honest_refused] = drive(1, 0);
  const auto [metres, refused] = drive(50, 90);
  EXPECT_GT(honest_metres, 50);
  EXPECT_EQ(metres, honest_metres);
  EXPECT_EQ(honest_refused, 0);
  EXPECT_GT(refused, 45 * 8 * physics::ticks_per_second);
}

TEST(RaceHost, GarbageTruncatedReplayedAndExpiredPacketsChangeNothing) {
  SimulatedRace calm(1, 2, 3);
  calm.join(2);
  calm.run(100);

  SimulatedRace race(1, 2, 3);
  const auto& player = race.join(2);
  const Peer stranger{{}, 999};
  Random random(1);
  for (int second = 1; second <= 100; ++second) {
    race.run(1);
    for (const Bytes& genuine :
         {player.sent.front(), player.sent.back(), player.sent[player.sent.size() / 2]}) {
      ASSERT_FALSE(race.host.receive(stranger, genuine));
      ASSERT_FALSE(race.host.receive(player.peer, genuine));
      for (const Bytes& junk : junk_like(genuine, random)) {
        ASSERT_FALSE(race.host.receive(second % 2 == 0 ? stranger : player.peer, junk));
      }
    }
    if (second == race_instance::token_lifetime_seconds + 1) {
      ASSERT_EQ(race.host.races_running(), 1);
      ASSERT_FALSE(race.host.receive(stranger, wire::Caller(race.invitations[2]).hello()));
    }
  }
  EXPECT_EQ(race.replies_to_strangers, 0);
  EXPECT_EQ(race.report.value().recording, calm.report.value().recording);
}

TEST(InputBuffer, OneInputATickAndSilenceFadesToNeutral) {
  race_instance::InputBuffer buffer;
  buffer.receive({10, 1, {pedals(1, 0, 1)}}, 5);
  buffer.receive({10, 1, {pedals(0, 1)}}, 5);
  buffer.receive({10 + 128, 1, {pedals(0, 1)}}, 5);
  const auto take = [&](int tick) -> std::optional<car::Controls> {
    const auto packed = buffer.take(tick, physics::scheme_for<car::Controls>());
    return packed ? std::optional(physics::unpack<car::Controls>(*packed)) : std::nullopt;
  };
  EXPECT_EQ(take(9), std::nullopt);
  EXPECT_EQ(take(10), pedals(1, 0, 1));
  EXPECT_GT(take(11).value().throttle(), 0.9F);
  for (int tick = 12; tick < 60; ++tick) {
    take(tick);
  }
  EXPECT_LT(take(60).value().throttle(), 0.05F);
  EXPECT_EQ(take(138), std::nullopt);
}

}  // namespace
}  // namespace hairpin::test
