#include "client/session/online_race.hpp"
#include "client/session/race_thread.hpp"
#include "services/race_instance/simulation_thread.hpp"
#include "tests/services/race_instance/hosting.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(RaceSockets, BadDatagramsGetNoAnswerWhileARaceGoesOn) {
  race_instance::SimulationThread server({"127.0.0.1", 0});
  const race_instance::RaceOrder order = race_order(shipped_track(), 1, 1);
  session::Match match{"race", {"127.0.0.1", server.port()}, 1, {}, order.settings};
  server.call([&](race_instance::RaceHost& host) {
    match.invitation = host.add_race(order, [](const auto&) {})[1];
  });

  // With no physics in the client, since Bullet is for one thread in a process.
  session::UdpSocket socket(match.instance);
  std::vector<Bytes> sent;
  session::RaceClient player(
      order.track, match, [&](ByteView packet) { socket.send(sent.emplace_back(packet)); }, false);
  session::UdpSocket stranger(match.instance);
  Random random(1);
  std::int64_t junk_sent = 0;
  Bytes packet;
  while (player.race().standing(1).progress.travelled < 10) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    while (socket.receive(packet)) {
      player.receive(packet, session::steady_seconds());
    }
    player.update(session::steady_seconds(),
                  [](const rules::Race& race, int) { return pedals(race.started() ? 1 : 0); });
    if (player.phase() == wire::Phase::running) {
      const Bytes& genuine = sent[random.below(static_cast<int>(sent.size()))];
      std::vector<Bytes> junk = junk_like(genuine, random);
      junk.push_back(genuine);
      std::ranges::for_each(junk, [&](const Bytes& bad) { stranger.send(bad); });
      junk_sent += std::ssize(junk);
    }
    ASSERT_LT(player.race().seconds(), 60);
  }
  EXPECT_FALSE(stranger.receive(packet));
  EXPECT_GT(server.packets_refused(), junk_sent / 2);
  EXPECT_EQ(server.races_running(), 1);
}

}  // namespace
}  // namespace hairpin::test
