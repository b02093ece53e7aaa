#include "services/lobby/groups.hpp"

#include <thread>

#include "core/maths/random.hpp"
#include "services/lobby/group_rules.hpp"
#include "tests/support/stores.hpp"

namespace hairpin::test {
namespace {

using namespace std::chrono_literals;

class GroupStore : public WithStores {
 protected:
  /// Into the group with this code, or a new party if it is empty. Returns its code.
  std::string enter(const std::string& player_id, std::string code = {}) {
    v1::Player player;
    player.set_id(player_id);
    const bool is_new = code.empty();
    lobby::GroupEdit::make(redis, [&](lobby::GroupEdit& edit) {
      v1::Group* old = edit.of_player(player_id);
      v1::Group* group = is_new ? &edit.create() : edit.with_code(code);
      if (group != nullptr && group != old) {
        lobby::add_member(*group, player);
        code = group->code();
        if (old != nullptr) {
          lobby::remove_member(*old, player_id);
        }
      }
    });
    return code;
  }

  v1::Group group_of(const std::string& player_id) {
    return lobby::groups_of(redis, {player_id}).front();
  }
};

TEST_F(GroupStore, ACrowdThatMovesAboutAtOnceOverfillsNoPartyAndLeavesNobodyInTwo) {
  const std::array codes{enter("host 0"), enter("host 1"), enter("host 2")};
  std::vector<std::string> players(30);
  {
    std::vector<std::jthread> threads;
    for (std::string& player : players) {
      player = std::to_string(threads.size());
      threads.emplace_back([&, seed = threads.size()] {
        for (Random random(seed); random.below(8) > 0;) {
          error_of([&] { enter(player, codes.at(random.below(3))); });
        }
      });
    }
  }
  int seats_taken = 0;
  for (int host = 0; host < 3; ++host) {
    const v1::Group group = group_of(fmt::format("host {}", host));
    EXPECT_LE(group.members_size(), lobby::max_party);
    seats_taken += group.members_size() - 1;
    for (const v1::Member& member : group.members()) {
      EXPECT_EQ(group_of(member.player().id()).code(), group.code());
    }
  }
  EXPECT_GT(seats_taken, 14);
  EXPECT_EQ(seats_taken, std::ranges::count_if(players, [&](const auto& id) {
              return !group_of(id).code().empty();
            }));
}

TEST_F(GroupStore, AHostWhoVanishesIsReplacedAndAnEmptyGroupLeavesNothingBehind) {
  const services::RpcClient<v1::Matchmaking> never_called("Matchmaking", "127.0.0.1:0", "");
  const services::RpcClient<v1::Leaderboard> nor_this("The leaderboard", "127.0.0.1:0", "");
  lobby::RpcBackend backend(never_called, nor_this);
  lobby::Groups groups(redis, backend);
  const std::string code = enter("a");
  enter("b", code);
  enter("c", code);
  const std::string cursor = lobby::changes_since(redis, {}).cursor();
  std::this_thread::sleep_for(1100ms);
  lobby::note_presence(redis, {"c", "b"});
  groups.remove_absent(1s);
  EXPECT_EQ(group_of("c").host_id(), "b");
  EXPECT_THAT(lobby::changes_since(redis, cursor).player_ids(), ElementsAre("a", "b", "c"));
  groups.remove_absent(0ms);
  EXPECT_EQ(redis.command({"DBSIZE"}).integer, 1) << "Only the list of changes.";
}

}  // namespace
}  // namespace hairpin::test
