#include "services/gateway/fair_queue.hpp"

#include <future>
#include <latch>

#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

class FairQueueing : public testing::Test {
 protected:
  /// Returns once the job is running. It runs until `release` is counted down.
  void occupy(gateway::FairQueue& queue, const std::string& address) {
    const auto started = std::make_shared<std::latch>(1);
    queue.submit(address, {[this, started] {
                             started->count_down();
                             release.wait();
                           },
                           [started](const auto&) { started->count_down(); }});
    started->wait();
  }

  /// Gives the job's place among those that ran, from 1; or its refusal.
  std::future<std::string> ask(gateway::FairQueue& queue, const std::string& address) {
    const auto outcome = std::make_shared<std::promise<std::string>>();
    queue.submit(address, {[this, outcome] { outcome->set_value(std::to_string(++ran)); },
                           [outcome](const auto& refusal) { outcome->set_value(refusal.what()); }});
    return outcome->get_future();
  }

  std::latch release{1};
  std::atomic<int> ran = 0;
};

TEST_F(FairQueueing, AddressesTakeTurnsHoweverMuchOneHasAskedFor) {
  gateway::FairQueue queue({.what = "reads", .workers = 1});
  occupy(queue, "greedy");
  std::vector<std::future<std::string>> asked;
  for (const char* address : {"greedy", "greedy", "greedy", "a", "a", "b"}) {
    asked.push_back(ask(queue, address));
  }
  release.count_down();
  std::string places;
  for (auto& each : asked) {
    places += each.get();
  }
  EXPECT_EQ(places, "356142");
}

TEST_F(FairQueueing, OneAddressLeavesAWorkerForOthers) {
  gateway::FairQueue queue({.what = "reads", .workers = 2});
  occupy(queue, "greedy");
  auto second = ask(queue, "greedy");
  EXPECT_EQ(ask(queue, "other").get(), "1");
  release.count_down();
  EXPECT_EQ(second.get(), "2");
}

TEST_F(FairQueueing, RefusesPastEitherBoundAndOnceStopped) {
  gateway::FairQueue queue({.what = "reads", .workers = 1, .waiting = 3, .waiting_per_address = 1});
  occupy(queue, "greedy");
  ask(queue, "greedy");
  EXPECT_THAT(ask(queue, "greedy").get(), HasSubstr("Too many reads at once from this address"));
  ask(queue, "");
  auto spared = ask(queue, "");
  EXPECT_THAT(ask(queue, "other").get(), HasSubstr("busy with other reads"));
  release.count_down();
  EXPECT_EQ(spared.get(), "3");
  queue.stop();
  EXPECT_THAT(ask(queue, "other").get(), HasSubstr("busy with other reads"));
}

TEST_F(FairQueueing, DoesNoWorkForACallerWhoHasWaitedTooLong) {
  gateway::FairQueue queue({.what = "reads", .longest_wait = std::chrono::seconds(-1)});
  EXPECT_THAT(ask(queue, "late").get(), HasSubstr("busy with other reads"));
}

}  // namespace
}  // namespace hairpin::test
