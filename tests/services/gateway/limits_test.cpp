#include "services/gateway/limits.hpp"

#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using namespace std::chrono_literals;
using gateway::Networks;
using gateway::parse_ip;

TEST(RateLimit, AllowsABurstThenTheRateAndSaysHowLongToWait) {
  gateway::RateLimit limit("things", 0.5, 4);
  const auto start = gateway::RateLimit::Clock::now();
  limit.spend("a", 3, start);
  limit.spend("a", 1, start);
  EXPECT_EQ(error_of([&] { limit.spend("a", 2, start); }), "Too many things. Try again in 4 s.");
  limit.spend("b", 4, start);
  EXPECT_THROW(limit.spend("a", 1, start + 1900ms), services::TooMany);
  limit.spend("a", 1, start + 2s);
  limit.spend("c", 1, start + 1min);
  EXPECT_EQ(limit.keys(), 1) << "Full buckets are forgotten.";
}

TEST(Addresses, OnlyATrustedProxyIsBelievedAndOnlyAboutItsOwnClient) {
  const Networks proxies("10.0.0.0/9, fd00::1");
  const auto client = [&](const char* peer, const char* header) {
    return gateway::client_address(peer, header, proxies);
  };
  EXPECT_EQ(client("10.128.0.1", "192.0.2.1"), parse_ip("10.128.0.1"));
  EXPECT_EQ(client("10.127.0.1", "192.0.2.1, 192.0.2.2"), parse_ip("192.0.2.2"));
  EXPECT_EQ(client("::ffff:10.0.0.1", "192.0.2.1,192.0.2.2 , fd00::1"), parse_ip("192.0.2.2"));
  EXPECT_EQ(client("10.0.0.1", "192.0.2.1, nonsense"), parse_ip("10.0.0.1"));
  EXPECT_EQ(client("10.0.0.1", ""), parse_ip("10.0.0.1"));
  for (const char* bad : {"proxy", "10.0.0.0/33", "10.0.0.0/", "::/129", "10.0.0.1,,10.0.0.2"}) {
    EXPECT_THAT(error_of([&] { return Networks(bad); }), HasSubstr("neither an IP address")) << bad;
  }
}

TEST(Addresses, OneIpv6SubscriberCountsOnce) {
  const auto key = [](const char* text) { return gateway::subscriber_of(parse_ip(text).value()); };
  EXPECT_EQ(key("2001:db8:0:1::1"), key("2001:db8:0:1:ffff::2"));
  EXPECT_NE(key("2001:db8:0:1::1"), key("2001:db8:0:2::1"));
  EXPECT_NE(key("192.0.2.1"), key("192.0.2.2"));
}

}  // namespace
}  // namespace hairpin::test
