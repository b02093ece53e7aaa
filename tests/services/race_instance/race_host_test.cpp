#include <list>

#include "client/session/bad_network.hpp"
#include "client/session/race_client.hpp"
#include "core/base/statistics.hpp"
#include "tests/services/race_instance/hosting.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using race_instance::Peer;

/// A host and its players on a simulated network, in simulated time.
class SimulatedRace {
 public:
  struct Player {
    Player(const race_instance::RaceOrder& order, const session::Match& match,
           session::NetworkFaults faults, int port, const double& now)
        : peer{{}, static_cast<std::uint16_t>(port)},
          up(faults, port),
          down(faults, 1000 + port),
          client(order.track, match,
                 [this, &now](ByteView packet) { up.send(sent.emplace_back(packet), now); }),
          driver(client.race(), order.guides) {}

    Peer peer;
    session::BadNetwork up;
    session::BadNetwork down;
    std::vector<Bytes> sent;
    session::RaceClient client;
    ai::Field driver;
    bool running = true;
  };

  SimulatedRace(int players, int fillers, int laps = 1)
      : order_(race_order(shipped_track(), players, fillers, laps)) {
    invitations = host.add_race(
        order_, [this](race_instance::RaceReport ended) { report = std::move(ended); });
  }

  Player& join(int seat, session::NetworkFaults faults = {}) {
    return players_.emplace_back(
        order_, session::Match{"race", {}, seat, invitations[seat], order_.settings}, faults,
        static_cast<int>(players_.size()) + 1, now_);
  }

  void run(double seconds) {
    constexpr int steps_per_tick = 4;
    for (const double end = now_ + seconds; now_ < end;
         now_ += 1.0 / sim::ticks_per_second / steps_per_tick) {
      std::ranges::for_each(players_, [this](Player& player) { run_player(player); });
      if (++steps_ % steps_per_tick == 0) {
        host.tick();
      }
    }
  }

  void run_to_the_flag() {
    while (!report) {
      run(1);
    }
    run(1);
  }

  int replies_to_strangers = 0;
  race_instance::RaceHost host{[this](const Peer& to, ByteView packet) {
    const auto player = std::ranges::find(players_, to, &Player::peer);
    player == players_.end() ? void(++replies_to_strangers) : player->down.send(packet, now_);
  }};
  std::vector<wire::Invitation> invitations;
  std::optional<race_instance::RaceReport> report;

 private:
  void run_player(Player& player) {
    Bytes packet;
    while (player.down.receive(packet, now_)) {
      if (player.running) {
        player.client.receive(packet, now_);
      }
    }
    if (player.running) {
      player.client.update(
          now_, [&](const rules::Race& race, int seat) { return player.driver.drive(race, seat); });
    }
    while (player.up.receive(packet, now_)) {
      host.receive(player.peer, packet);
    }
  }

  race_instance::RaceOrder order_;
  std::list<Player> players_;
  double now_ = 0;
  int steps_ = 0;
};

TEST(RaceHost, APlayerAloneIsPredictedExactly) {
  SimulatedRace race(1, 0);
  const auto& player = race.join(0, {0.1, 0, 0});
  race.run_to_the_flag();
  EXPECT_EQ(player.client.phase(), wire::Phase::over);
  EXPECT_GT(race.report->standings[0].ranked_lap_ms, 0);
  EXPECT_EQ(player.client.race().standing(0).finish_ms, race.report->results[0].total_ms);
  ASSERT_GT(player.client.figures().corrections.size(), 400);
  EXPECT_EQ(percentile(player.client.figures().corrections, 1), 0);
}

TEST(RaceHost, EveryoneFinishesOverABadConnection) {
  SimulatedRace race(4, 4);
  for (int seat = 4; seat < 8; ++seat) {
    race.join(seat, {0.3, 0.06, 0.15});
  }
  race.run_to_the_flag();
  for (const rules::Result& result : race.report->results) {
    EXPECT_TRUE(result.finished);
    EXPECT_EQ(result.ai, result.racer < 4);
    EXPECT_TRUE(result.ai || race.report->standings[result.racer].ranked_lap_ms > 0);
  }
  race.run(2);
  EXPECT_EQ(race.host.races_running(), 0);
}

TEST(RaceHost, WaitsForItsPlayersButNotForEver) {
  SimulatedRace race(2, 0);
  const auto& early = race.join(0);
  race.run(14);
  EXPECT_EQ(early.client.phase(), wire::Phase::waiting);
  race.run_to_the_flag();
  EXPECT_TRUE(race.report->standings[1].finished()) << "The AI drives for a player who never came.";
  EXPECT_EQ(race.report->standings[1].ranked_lap_ms, 0);
}

TEST(RaceHost, ARestartedClientTakesItsCarBackAndOnlyItsOwnLapRanks) {
  SimulatedRace race(1, 0, 2);
  auto& first = race.join(0);
  race.run(8);
  first.running = false;
  race.run(4);
  race.join(0, {0.05, 0, 0});
  race.run_to_the_flag();
  const rules::Standing& standing = race.report->standings[0];
  EXPECT_TRUE(standing.finished());
  EXPECT_EQ(standing.ranked_lap_ms, standing.last_lap_ms);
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
  EXPECT_EQ(buffer.take(9), sim::Controls());
  EXPECT_EQ(buffer.take(10), pedals(1, 0, 1));
  EXPECT_GT(buffer.take(11).throttle(), 0.9F);
  for (int tick = 12; tick < 138; ++tick) {
    buffer.take(tick);
  }
  EXPECT_EQ(buffer.take(138), pedals(0));
}

}  // namespace
}  // namespace hairpin::test
