#include "services/gateway/response_memory.hpp"

#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using gateway::ResponseMemory;

ResponseMemory::Body body_filled_with(char letter, std::size_t size) {
  return std::make_shared<const std::string>(size, letter);
}

TEST(UnsentResponses, AreBoundedForEachAddressAndInAllUntilTheyHaveGone) {
  ResponseMemory memory(100, 50);
  auto slow = memory.hold("slow", body_filled_with('a', 40));
  EXPECT_THAT(error_of([&] { memory.hold("slow", body_filled_with('b', 40)); }),
              HasSubstr("from this address"));
  const auto small = memory.hold("slow", body_filled_with('b', 10));
  const auto other = memory.hold("other", body_filled_with('c', 40));
  EXPECT_THAT(error_of([&] { memory.hold("", body_filled_with('d', 40)); }), HasSubstr("busy"));
  slow.reset();
  EXPECT_EQ(*memory.hold("slow", body_filled_with('d', 40)), std::string(40, 'd'));
}

TEST(UnsentResponses, OneHugeFileLeavesRoomForOtherAddresses) {
  ResponseMemory memory(100, 50);
  const auto huge = memory.hold("slow", body_filled_with('a', 200));
  EXPECT_EQ(memory.hold("other", body_filled_with('b', 40))->size(), 40U);
}

TEST(UnsentResponses, ShareOneCopyOfOneFileHoweverLargeItIs) {
  ResponseMemory memory(100, 50);
  std::vector<ResponseMemory::Body> crowd(32);
  for (ResponseMemory::Body& each : crowd) {
    each = memory.hold("club", body_filled_with('a', 200));
    EXPECT_EQ(each.get(), crowd.front().get());
  }
}

}  // namespace
}  // namespace hairpin::test
