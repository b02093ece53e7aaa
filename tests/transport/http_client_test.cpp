#include "transport/http_client.hpp"

#include <gmock/gmock.h>
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mount.h>

#include "platform/files.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/silent_server.hpp"
#include "transport/background_call.hpp"

namespace hairpin::test {
namespace {

/// Makes a call on another thread, in a scope that the test can stop.
class StoppableCall {
 public:
  explicit StoppableCall(const std::function<void()>& call)
      : outcome_(std::async(std::launch::async, [call, stop = stop_.get_token()] {
          const transport::CancelScope scope(stop);
          return error_of(call);
        })) {}

  void stop() { stop_.request_stop(); }

  /// It waits for less time than any time limit of the call's.
  bool was_cancelled() {
    return outcome_.wait_for(std::chrono::seconds(5)) == std::future_status::ready &&
           outcome_.get() == transport::Cancelled().what();
  }

 private:
  std::stop_source stop_;
  std::future<std::string> outcome_;
};

/// Gives this thread a network of nothing but loopback, with its name server there.
bool isolate_with_own_name_server(const std::filesystem::path& folder) {
  write_file(folder / "resolv.conf", "nameserver 127.0.0.1\noptions timeout:20 attempts:1\n");
  write_file(folder / "nsswitch.conf", "hosts: dns\n");
  const auto cover = [&](const std::string& name) {
    return mount((folder / name).c_str(), ("/etc/" + name).c_str(), nullptr, MS_BIND, nullptr) == 0;
  };
  ifreq loopback{{"lo"}, {}};
  loopback.ifr_flags = IFF_UP;
  return unshare(CLONE_NEWNET | CLONE_NEWNS) == 0 &&
         mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 && cover("resolv.conf") &&
         cover("nsswitch.conf") &&
         ioctl(Descriptor(socket(AF_INET, SOCK_DGRAM, 0)).get(), SIOCSIFFLAGS, &loopback) == 0;
}

TEST(HttpClient, ARequestGoesUnderTheServersPathAndCanBeCancelled) {
  SilentServer server;
  const Address address = parse_server_url(server.address().url() + "/games/hairpin/");
  StoppableCall call([&] { transport::http_call(address, {"/api/v1/me", "token", {}}); });
  EXPECT_THAT(server.await_caller(), ::testing::StartsWith("GET /games/hairpin/api/v1/me HTTP"));
  call.stop();
  EXPECT_TRUE(call.was_cancelled());
}

TEST(HttpClient, AWebSocketOpensUnderTheServersPathAndCanBeCancelled) {
  SilentServer server;
  const Address address = parse_server_url(server.address().url() + "/hairpin");
  StoppableCall call([&] { const transport::WebSocket socket(address, {"/socket", "token", {}}); });
  EXPECT_THAT(server.await_caller(), ::testing::StartsWith("GET /hairpin/socket HTTP"));
  call.stop();
  EXPECT_TRUE(call.was_cancelled());
}

TEST(HttpClient, AStalledUploadCanBeCancelled) {
  SilentServer server;
  StoppableCall call([&] {
    transport::http_call(server.address(), {"/", {}, std::string(32 * mebibyte, 'x'), "PUT", true});
  });
  server.await_caller();
  call.stop();
  EXPECT_TRUE(call.was_cancelled());
}

TEST(HttpClient, AHandshakeCanBeCancelled) {
  SilentServer server;
  Address address = server.address();
  address.tls = true;
  StoppableCall call([&] { transport::http_call(address, {"/", {}, {}}); });
  EXPECT_THAT(server.await_caller(), ::testing::StartsWith("\x16\x03"));
  call.stop();
  EXPECT_TRUE(call.was_cancelled());
}

TEST(HttpClient, ALookUpCanBeCancelled) {
  const Scratch folder;
  bool isolated = false;
  std::jthread([&] {
    isolated = isolate_with_own_name_server(folder.path());
    if (isolated) {
      const Descriptor name_server = bound_socket(SOCK_DGRAM, 53);
      StoppableCall call([] { transport::http_call({"hairpin.test", 7350}, {"/", {}, {}}); });
      EXPECT_TRUE(is_readable(name_server, 60'000));
      call.stop();
      EXPECT_TRUE(call.was_cancelled());
    }
  }).join();
  if (!isolated) {
    GTEST_SKIP() << "The kernel allows this test no namespaces.";
  }
}

TEST(BackgroundCall, HangsUpWhenItIsDropped) {
  SilentServer server;
  transport::BackgroundCall<int> call([&] {
    return transport::http_call(server.address(), {"/", {}, {}}).status;
  });
  server.await_caller();
  const std::jthread dropping([&] { call = {}; });
  EXPECT_TRUE(server.callers_hang_up());
}

}  // namespace
}  // namespace hairpin::test
