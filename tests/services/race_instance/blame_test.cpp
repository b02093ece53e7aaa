#include "tests/services/race_instance/staged_incidents.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

class Blame : public testing::TestWithParam<int> {};

TEST_P(Blame, FallsOnTheCarAtFaultAndHardlyEverOnTheOther) {
  const netcode::NetworkFaults link{.round_trip = GetParam() / 1000.0,
                                    .jitter = GetParam() / 10'000.0};
  std::vector<StagedContact> contacts;
  for (std::uint32_t seed = 1; seed <= 5; ++seed) {
    std::ranges::move(stage_contacts(seed, link), std::back_inserter(contacts));
  }
  const auto share = [&](auto is_so) {
    return static_cast<double>(std::ranges::count_if(contacts, is_so)) /
           static_cast<double>(contacts.size());
  };
  ASSERT_GE(contacts.size(), 40U);
  EXPECT_GE(share(&StagedContact::is_right), 0.9) << misjudged(contacts);
  EXPECT_LT(share(&StagedContact::blames_the_innocent), 0.03) << misjudged(contacts);
}

INSTANTIATE_TEST_SUITE_P(RoundTripMs, Blame, testing::Values(0, 150));

}  // namespace
}  // namespace hairpin::test
