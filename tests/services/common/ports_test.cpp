#include "tools/stack/ports.hpp"

#include <set>

#include <gtest/gtest.h>

namespace hairpin::test {
namespace {

// Of 500 picks at random among 22,000 ports, about six would be repeats.
TEST(PickPort, GivesNoPortTwiceThoughNothingListensOnItYet) {
  constexpr std::size_t count = 500;
  std::set<int> ports;
  for (std::size_t each = 0; each < count; ++each) {
    ports.insert(stack::pick_port("127.0.0.1", stack::Protocol::tcp));
  }
  EXPECT_EQ(ports.size(), count);
}

}  // namespace
}  // namespace hairpin::test
