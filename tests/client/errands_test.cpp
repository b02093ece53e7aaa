// Leaving a screen while its server is silent. The window's thread is played by another, so that
// the test can see whether the calls were hung up, or were waited for.

#include <gmock/gmock.h>

#include "client/app/board_desk.hpp"
#include "client/app/lounge.hpp"
#include "tests/support/silent_server.hpp"

namespace hairpin::test {
namespace {

TEST(Errands, AbandonedOnesHangUp) {
  SilentServer server;
  app::Errands errands;
  errands.start([gateway = session::Gateway(server.address())](const auto&) {
    gateway.await_results("race");
    return app::Errands::Sequel();
  });
  server.await_caller();
  errands.abandon();
  EXPECT_TRUE(server.callers_hang_up());
}

TEST(Errands, ADeskThatIsLeftHangsUp) {
  SilentServer server;
  auto desk = std::make_unique<app::BoardDesk>(session::Gateway(server.address()), "ring", "", "");
  server.await_caller();
  const std::jthread window([&] { desk.reset(); });
  EXPECT_TRUE(server.callers_hang_up());
}

TEST(Errands, ALoungeThatIsLeftHangsUpItsRequestsAndItsSocket) {
  SilentServer server;
  auto lounge = std::make_unique<app::Lounge>(session::Gateway(server.address()),
                                              session::Credentials{"Ada", "token"});
  lounge->follow();  // Which asks for the list of rooms, besides the group and the socket.
  for (int call = 0; call < 3; ++call) {
    server.await_caller();
  }
  const std::jthread window([&] { lounge.reset(); });
  EXPECT_TRUE(server.callers_hang_up());
}

}  // namespace
}  // namespace hairpin::test
