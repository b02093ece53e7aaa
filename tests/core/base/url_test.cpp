#include "core/base/url.hpp"

#include <rapidcheck.h>

#include "core/base/address.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(Address, ReadsServersAsPeopleTypeThem) {
  EXPECT_EQ(parse_server_url("HTTP://example.org:81/").text(), "example.org:81");
  EXPECT_EQ(parse_server_url("http://[::1]").text(), "[::1]:80");
  EXPECT_EQ(parse_server_url(" example.org ").port, default_gateway_port);
  for (const char* bad :
       {"", "ftp://a", "http://a:99999", "http://a:/path", "a:b", "a\r\nb", "/path"}) {
    EXPECT_THROW(parse_server_url(bad), std::exception) << bad;
  }
}

TEST(Address, KeepsTheServersPathAndDropsThatOfAPage) {
  const auto url = [](const std::string& typed) { return parse_server_url(typed).url(); };
  EXPECT_EQ(url("https://example.org/games/hairpin/"), "https://example.org:443/games/hairpin");
  EXPECT_EQ(url("http://[::1]:81/races/hairpin"), "http://[::1]:81/races/hairpin");
  EXPECT_EQ(url("a:1/my game/%C3%A9é\r\nX"), "http://a:1/my%20game/%C3%A9%C3%A9%0D%0AX");
  for (const std::string page :
       {"", "/", "/?tab=1", "/#top", "/leaderboards", "/leaderboards/ring?car=gt", "/players/Ada",
        "/now", "/leagues/0a1b/manage", "/operator/bans", "/races/0123456789abcdef",
        "/races/0123456789abcdef/replay", "/api/v1/version"}) {
    EXPECT_EQ(url("http://a:1" + page), "http://a:1") << page;
    EXPECT_EQ(url("http://a:1/hairpin" + page), "http://a:1/hairpin") << page;
  }
}

TEST(Address, PercentEncodingRoundTrips) {
  EXPECT_TRUE(rc::check(
      [](const std::string& text) { return percent_decode(percent_encode(text)) == text; }));
  EXPECT_EQ(percent_encode("a b/é"), "a%20b%2F%C3%A9");
  EXPECT_FALSE(percent_decode("%4"));
  EXPECT_FALSE(percent_decode("%4g"));
}

TEST(Address, TakesAHostNameThatStartsLikeANumericAddress) {
  for (const char* host : {"10.0.0.1.example.test", "10.0.0.1a", "1.test", "my_pc", "10.0.0.1"}) {
    EXPECT_EQ(parse_server_url(host).host, host);
  }
}

TEST(Address, AMalformedOneIsQuotedWithTheFormToUse) {
  for (const std::string bad : {"a:b", "a:1x", "a:99999", "me@a", "[::1", "a/%zz"}) {
    EXPECT_THAT(error_of([&] { parse_server_url(bad); }),
                HasSubstr('"' + bad + "\" is not an address. Write it as HOST:PORT"));
  }
}

TEST(Url, DecodesEachPart) {
  const Url url = parse_url("Redis://a%40b:p%2F+w@[::1]:7/3/").value_or(Url{});
  EXPECT_EQ(url.scheme, "redis");
  EXPECT_EQ(url.user, "a@b");
  EXPECT_EQ(url.password, "p/+w");
  EXPECT_EQ(url.host_and_port, "[::1]:7");
  EXPECT_EQ(url.path, std::vector<std::string>{"3"});
}

TEST(Url, APasswordMayComeWithNoUser) {
  const Url url = parse_url("redis://:a.b:c@redis:6379").value_or(Url{});
  EXPECT_EQ(url.user, "");
  EXPECT_EQ(url.password, "a.b:c");
  EXPECT_EQ(url.host_and_port, "redis:6379");
}

TEST(Url, ARequestTargetMayHoldWhatBrowsersLeaveUnescaped) {
  const Url url = parse_request_target("//a+b/[é]%2F|/?q=x+y%2B{}&flag").value_or(Url{});
  EXPECT_EQ(url.path, (std::vector<std::string>{"a+b", "[é]/|"}));
  EXPECT_EQ(url.query, (decltype(url.query){{"q", "x y+{}"}, {"flag", ""}}));
  for (const char* bad : {"/%", "/%4", "/?a=%zz", "a"}) {
    EXPECT_FALSE(parse_request_target(bad)) << bad;
  }
}

TEST(Url, AnyTargetIsReadOrRefused) {
  const auto letters = rc::gen::elementOf(std::string("/?&=%+#[]:@.a4 "));
  EXPECT_TRUE(rc::check([&] {
    const std::string text = *rc::gen::container<std::string>(letters);
    const std::optional<Url> url = parse_request_target("/" + text);
    return url.has_value() == percent_decode(text).has_value();
  }));
}

}  // namespace
}  // namespace hairpin::test
