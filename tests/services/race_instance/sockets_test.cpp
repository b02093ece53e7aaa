#include <list>

#include "client/netcode/online_race.hpp"
#include "client/netcode/race_thread.hpp"
#include "services/race_instance/simulation_thread.hpp"
#include "services/race_instance/udp_port.hpp"
#include "tests/services/race_instance/hosting.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(RaceSockets, BadDatagramsGetNoAnswerWhileARaceGoesOn) {
  race_instance::SimulationThread server({"127.0.0.1", 0});
  const race_instance::RaceSpec spec = race_spec(shipped_track(), 1, 1);
  api::Match match{"race", {"127.0.0.1", server.port()}, 1, {}, spec.settings};
  server.call([&](race_instance::RaceHost& host) {
    match.invitation = host.add_race(spec, [](const auto&) {})[1];
  });

  // With no physics in the client, since Bullet is for one thread in a process.
  netcode::UdpSocket socket(match.instance);
  std::vector<Bytes> sent;
  netcode::RaceClient player(
      spec.track, match, [&](ByteView packet) { socket.send(sent.emplace_back(packet)); }, false);
  netcode::UdpSocket stranger(match.instance);
  Random random(1);
  std::int64_t junk_sent = 0;
  Bytes packet;
  while (player.race().standing(1).progress.travelled < 10) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    while (socket.receive(packet)) {
      player.receive(packet, netcode::steady_seconds());
    }
    player.update(netcode::steady_seconds(),
                  [](const race::Race& race, int) { return pedals(race.started() ? 1 : 0); });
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

/// A client's socket is connected, and so takes answers only from the address that it sent to.
void expect_answers_at(const std::string& listen, const std::vector<std::string>& addresses) {
  boost::asio::io_context io;
  race_instance::UdpPort server(io, {listen, 0});
  std::list<netcode::UdpSocket> clients;
  for (const std::string& address : addresses) {
    clients.emplace_back(Address{address, server.port()}).send(address);
  }
  std::vector<Bytes> answers(addresses.size());
  for (int round = 0; round < 500 && std::ranges::count(answers, Bytes()) > 0; ++round) {
    server.receive(
        [&](const race_instance::Peer& from, ByteView packet) { server.send(from, packet); });
    server.flush();
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    auto answer = answers.begin();
    for (netcode::UdpSocket& client : clients) {
      if (Bytes packet; client.receive(packet)) {
        *answer = packet;
      }
      ++answer;
    }
  }
  EXPECT_EQ(answers, addresses);
}

TEST(RaceSockets, AServerOnEveryIpv4AddressAnswersFromTheOneThatItWasReachedAt) {
  expect_answers_at("0.0.0.0", {"127.0.0.2", "127.0.0.1", "127.0.0.3"});
}

TEST(RaceSockets, AServerOnEveryAddressOfBothKindsAnswersFromTheOneThatItWasReachedAt) {
  boost::asio::io_context io;
  if (error_of([&] { const race_instance::UdpPort probe(io, {"::1", 0}); }) != "no error") {
    GTEST_SKIP() << "This machine has no IPv6.";
  }
  expect_answers_at("::", {"127.0.0.2", "::1", "127.0.0.3"});
}

}  // namespace
}  // namespace hairpin::test
