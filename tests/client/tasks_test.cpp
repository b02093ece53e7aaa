// Leaving a screen while its server is silent. The window's thread is played by another, so that
// the test can see whether the calls were hung up, or were waited for.

#include <gmock/gmock.h>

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

TEST(Tasks, ARequestQueueThatIsDestroyedHangsUp) {
  SilentServer server;
  auto requests = std::make_unique<shell::RequestQueue>();
  requests->ask([gateway = api::Gateway(server.address())] {
    gateway.public_rooms();
    return [] {};
  });
  server.await_caller();
  const std::jthread window([&] { requests.reset(); });
  EXPECT_TRUE(server.callers_hang_up());
}

TEST(Tasks, AGroupClientThatIsDestroyedHangsUpItsRequestsAndItsSocket) {
  SilentServer server;
  auto group_client = std::make_unique<shell::GroupClient>(api::Gateway(server.address()),
                                                           api::Credentials{"Ada", "token"});
  for (int call = 0; call < 2; ++call) {
    server.await_caller();
  }
  const std::jthread window([&] { group_client.reset(); });
  EXPECT_TRUE(server.callers_hang_up());
}

}  // namespace
}  // namespace hairpin::test
