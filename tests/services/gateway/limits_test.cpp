#include "services/gateway/limits.hpp"

#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using namespace std::chrono_literals;
using services::Networks;
using services::parse_ip;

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
    return services::client_address(peer, header, proxies);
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
  const auto key = [](const char* text) { return services::subscriber_of(parse_ip(text).value()); };
  EXPECT_EQ(key("2001:db8:0:1::1"), key("2001:db8:0:1:ffff::2"));
  EXPECT_NE(key("2001:db8:0:1::1"), key("2001:db8:0:2::1"));
  EXPECT_NE(key("192.0.2.1"), key("192.0.2.2"));
}

using RequestHeaders = std::vector<std::pair<std::string, std::string>>;

services::HttpRequest request_from(services::Peer peer, const RequestHeaders& headers = {}) {
  services::HttpRequest request;
  request.peer = std::move(peer);
  for (const auto& [name, value] : headers) {
    services::read_forwarding_header(name, value, request);
  }
  return request;
}

gateway::LimitSettings limits_sparing_loopback(const std::string& trusted_proxies) {
  return {.address_connections = 1,
          .trusted_proxies = trusted_proxies,
          .unlimited_addresses = "127.0.0.0/8"};
}

TEST(Addresses, ASecretNeedsTlsUnlessItStayedOnThisMachineOrATrustedProxyHadIt) {
  const auto allowed = [](services::Peer peer, const RequestHeaders& headers = {}) {
    try {
      services::require_tls(request_from(std::move(peer), headers), Networks("10.0.0.0/8"));
      return true;
    } catch (const services::TlsRequired&) {
      return false;
    }
  };
  for (const char* safe : {"127.0.0.1", "::1", "::ffff:127.0.0.2", "10.0.0.1"}) {
    EXPECT_TRUE(allowed({safe}));
    EXPECT_TRUE(allowed({safe}, {{"X-Forwarded-For", "192.0.2.1"}}));
    EXPECT_TRUE(allowed({safe}, {{"X-Forwarded-Proto", "https, http"}}));
    EXPECT_FALSE(allowed({safe}, {{"X-Forwarded-Proto", "HTTP"}}));
    EXPECT_FALSE(allowed({safe, false, true}, {{"forwarded", "for=192.0.2.1; proto=\"http\""}}));
    EXPECT_FALSE(allowed(
        {safe}, {{"X-Forwarded-For", "127.0.0.1, 192.0.2.1"}, {"X-Forwarded-Proto", "http"}}));
  }
  EXPECT_TRUE(allowed({"127.0.0.1"}, {{"X-Forwarded-For", "::1"}, {"X-Forwarded-Proto", "http"}}));
  EXPECT_TRUE(allowed({"192.0.2.1", false, true}));
  EXPECT_FALSE(allowed({"192.0.2.1"}));
  EXPECT_FALSE(
      allowed({"192.0.2.1"}, {{"X-Forwarded-For", "127.0.0.1"}, {"X-Forwarded-Proto", "https"}}));
  EXPECT_FALSE(allowed({"10.0.0.2", true})) << "A TCP balancer takes no TLS off.";
}

TEST(Addresses, AForwardedRequestIsNeverSpared) {
  for (const char* trusted : {"", "127.0.0.1"}) {
    const gateway::Limits limits(limits_sparing_loopback(trusted));
    EXPECT_EQ(limits.address_of(request_from({"127.0.0.1"}, {{"Accept", "*/*"}})), "");
    for (const char* header : {"X-Forwarded-For", "Forwarded", "x-real-ip", "X-Forwarded-Proto"}) {
      for (const char* claim : {"127.0.0.1", "nonsense", ""}) {
        EXPECT_EQ(limits.address_of(request_from({"127.0.0.1"}, {{header, claim}})), "127.0.0.1");
      }
    }
    EXPECT_EQ(
        limits.address_of(request_from({"127.0.0.1", true}, {{"X-Forwarded-For", "192.0.2.1"}})),
        "127.0.0.1");
  }
}

TEST(Addresses, ConnectionsThroughAProxyCountAgainstTheClient) {
  gateway::Limits limits(limits_sparing_loopback("10.0.0.1"));
  const auto socket = [&](const char* proxy, const char* client) {
    return limits.admit_socket(request_from({proxy}, {{"X-Forwarded-For", client}}));
  };
  std::vector held{limits.admit({"10.0.0.1"}),      limits.admit({"10.0.0.1"}),
                   limits.admit({"127.0.0.1"}),     limits.admit({"192.0.2.1", true}),
                   socket("10.0.0.1", "192.0.2.2"), socket("127.0.0.1", "192.0.2.3"),
                   limits.admit({"192.0.2.4"}),     socket("192.0.2.4", "192.0.2.5")};
  EXPECT_EQ(std::ranges::count(held, nullptr), 0);
  EXPECT_EQ(limits.admit({"192.0.2.1", true}), nullptr);
  EXPECT_THROW(socket("10.0.0.1", "192.0.2.2"), services::TooMany);
  EXPECT_THROW(socket("127.0.0.1", "192.0.2.6"), services::TooMany);
  held.clear();
  EXPECT_NE(socket("10.0.0.1", "192.0.2.2"), nullptr);
}

TEST(Guesses, AreSlowAndNoCrowdOfStrangersLocksTheOwnerOut) {
  gateway::Limits limits({});
  const auto guesses = [&](const std::string& address, int tries) {
    int allowed = 0;
    for (int i = 0; i < tries; ++i) {
      try {
        limits.count_guess(request_from({address}), "owner");
        ++allowed;
      } catch (const services::TooMany&) {
        break;
      }
    }
    return allowed;
  };
  EXPECT_EQ(guesses("192.0.2.1", 50), 10);
  EXPECT_EQ(guesses("192.0.2.2", 50), 10);
  int by_one_network = 0;
  for (int subnet = 0; subnet < 100; ++subnet) {
    by_one_network += guesses(fmt::format("2001:db8:0:{}::1", subnet), 50);
  }
  EXPECT_LT(by_one_network, 12);
  EXPECT_EQ(guesses("198.51.100.1", 3), 3);
}

}  // namespace
}  // namespace hairpin::test
