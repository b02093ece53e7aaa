// Leaving a screen while its server is silent. The window's thread is played by another, so that
// the test can see whether the calls were hung up, or were waited for.

#include <gmock/gmock.h>

#include "client/shell/board_desk.hpp"
#include "client/shell/group_client.hpp"
#include "tests/support/silent_server.hpp"

namespace hairpin::test {
namespace {

TEST(Tasks, AbandonedOnesHangUp) {
  SilentServer server;
  shell::Tasks tasks;
  tasks.start([gateway = api::Gateway(server.address())](const auto&) {
    gateway.await_results("race");
    return shell::Tasks::Continuation();
  });
  server.await_caller();
  tasks.abandon();
  EXPECT_TRUE(server.callers_hang_up());
}

TEST(Tasks, ADeskThatIsLeftHangsUp) {
  SilentServer server;
  auto desk = std::make_unique<shell::BoardDesk>(api::Gateway(server.address()), "ring", "", "");
  server.await_caller();
  const std::jthread window([&] { desk.reset(); });
  EXPECT_TRUE(server.callers_hang_up());
}

TEST(Tasks, ALoungeThatIsLeftHangsUpItsRequestsAndItsSocket) {
  SilentServer server;
  auto group_client = std::make_unique<shell::GroupClient>(api::Gateway(server.address()),
                                                           api::Credentials{"Ada", "token"});
  group_client->follow();  // Which asks for the list of rooms, besides the group and the socket.
  for (int call = 0; call < 3; ++call) {
    server.await_caller();
  }
  const std::jthread window([&] { group_client.reset(); });
  EXPECT_TRUE(server.callers_hang_up());
}

}  // namespace
}  // namespace hairpin::test
