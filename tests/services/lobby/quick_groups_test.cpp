// The lobby's groups in a real Redis, with a stand-in for matchmaking on a real port.

#include <atomic>
#include <future>
#include <thread>

#include "services/lobby/groups.hpp"
#include "tests/services/lobby/simulated_server.hpp"
#include "tests/support/stores.hpp"
#include "tools/stack/ports.hpp"

namespace hairpin::test {
namespace {

/// Agrees to every weekend, and has no tickets.
class AgreeableMatchmaking : public v1::Matchmaking::Service {
  HAIRPIN_RPC(PrepareWeekend) { return {}; }
  HAIRPIN_RPC(Cancel) { return {}; }

  services::RpcGuard guard_{"a secret"};
};

/// Places every session at once, except that a session of a player from 100 up waits for `resume`.
class StallingBackend : public lobby::RpcBackend {
 public:
  using RpcBackend::RpcBackend;

  v1::RaceFormat complete_format(const v1::RaceFormat& format) override {
    return simulated_.complete_format(format);
  }
  v1::ListTracksResponse list_tracks() override { return simulated_.list_tracks(); }

  std::string start_session(const std::string& key, v1::CreateRaceRequest order) override {
    if (std::stoi(order.players(0).id()) >= 100) {
      ++stalls;
      resumed_.wait();
    }
    return key;
  }

  v1::SessionStatus find_session(const std::string& /*race_id*/) override {
    v1::SessionStatus status;
    status.set_running(true);
    return status;
  }

  std::atomic<int> stalls = 0;
  std::promise<void> resume;

 private:
  SimulatedServer simulated_;
  std::shared_future<void> resumed_ = resume.get_future().share();
};

class GroupsOnALobby : public WithStores {
 protected:
  v1::Group act(int player, const std::function<void(v1::ActRequest&)>& fill) {
    v1::ActRequest request;
    *request.mutable_player() = numbered_player(player);
    fill(request);
    return groups.act(request).group();
  }

  /// Of players 1 to 3. Player 2 is its host.
  void make_party() {
    const std::string code = act(1, [](auto& ask) { ask.set_create_party(true); }).code();
    for (const int player : {2, 3}) {
      act(player, [&](auto& ask) { ask.set_join_code(code); });
    }
    make_host(1, 2);
  }

  void make_host(int host, int player) {
    act(host, [&](auto& ask) { ask.set_make_host(numbered_player(player).name()); });
  }
  void join_quick(int player) {
    act(player, [](auto& ask) { ask.set_join_quick(""); });
  }
  void leave(int player) {
    act(player, [](auto& ask) { ask.set_leave(true); });
  }
  void start_room(int host) {
    act(host, [](auto& ask) { ask.mutable_create_room(); });
    act(host, [](auto& ask) { ask.set_start(true); });
  }

  v1::Group group_of(int player) {
    return lobby::groups_of(redis, {std::to_string(player)}).front();
  }
  bool is_called(int player) { return group_of(player).calls_made() > 0; }

  bool conduct_until(const std::function<bool()>& done) {
    for (int looks = 0; looks < 1000 && !done(); ++looks) {
      groups.conduct_weekends();
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return done();
  }

  std::string address =
      Address{"127.0.0.1", stack::pick_port("127.0.0.1", stack::Protocol::tcp)}.text();
  AgreeableMatchmaking service;
  services::RpcServer server{address, service};
  services::RpcClient<v1::Matchmaking> matchmaking{"Matchmaking", address, "a secret"};
  services::RpcClient<v1::Leaderboard> never_called{"The leaderboard", address, "a secret"};
  StallingBackend backend{matchmaking, never_called};
  lobby::Groups groups{redis, backend};
};

TEST_F(GroupsOnALobby, APartysHostIsHostAgainAfterAQuickRaceWhoeverIsBackFirst) {
  make_party();
  join_quick(2);
  leave(3);
  EXPECT_EQ(group_of(3).host_id(), "3") << "Somebody must stand in.";
  join_quick(3);
  for (const int player : {1, 2, 3}) {
    leave(player);
  }
  EXPECT_EQ(group_of(1).members_size(), 3);
  EXPECT_EQ(group_of(1).host_id(), "2");

  make_host(2, 1);
  join_quick(1);
  for (const int player : {3, 1, 2}) {
    leave(player);
  }
  EXPECT_EQ(group_of(1).host_id(), "1");
  for (const int player : {1, 2, 3}) {
    leave(player);
  }
  EXPECT_EQ(redis.command({"DBSIZE"}).integer, 1) << "Only the list of changes.";
}

TEST_F(GroupsOnALobby, ARoomMadeOfThePartyInTheMeantimeStaysWithItsMaker) {
  make_party();
  join_quick(2);
  leave(3);
  act(3, [](auto& ask) { ask.mutable_create_room(); });
  leave(2);
  EXPECT_EQ(group_of(2).host_id(), "3");
}

TEST_F(GroupsOnALobby, AStalledStepHoldsUpOnlyItsOwnGroup) {
  constexpr int stalled = 20;
  for (int host = 100; host < 100 + stalled; ++host) {
    start_room(host);
  }
  EXPECT_TRUE(conduct_until([&] { return backend.stalls >= stalled; }));
  start_room(1);
  act(100, [](auto& ask) { ask.set_say("This makes the group due again."); });
  EXPECT_TRUE(conduct_until([&] { return is_called(1); }));
  EXPECT_FALSE(is_called(100));
  EXPECT_EQ(backend.stalls, stalled) << "A group has one step at a time.";
  backend.resume.set_value();
  EXPECT_TRUE(conduct_until([&] { return is_called(100); }));
}

TEST(StepRunner, ReportsAStepsFailureAndStillTakesTheOthers) {
  std::promise<void> taken;
  lobby::StepRunner runner([&](const std::string& code) {
    if (code == "faulty") {
      throw Error("The group is damaged.");
    }
    taken.set_value();
  });
  runner.run({"faulty", "sound"});
  taken.get_future().wait();
  EXPECT_THAT(error_of([&] { runner.run({}); }), HasSubstr("damaged"));
  EXPECT_NO_THROW(runner.run({}));
}

}  // namespace
}  // namespace hairpin::test
