#include "services/common/proxy_header.hpp"

#include "core/base/digest.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using services::ProxyHeader;
using services::read_proxy_header;

std::string binary_proxy_header(const std::string& hex) {
  return from_hex("0d0a0d0a000d0a515549540a" + hex);
}

TEST(ProxyProtocol, NamesTheClientAndEndsAtItsLastByteHoweverItIsSplit) {
  const std::string ends = "c0000201c00002020fa01cb6";
  const std::string ends6 = "20010db8" + std::string(23, '0') + "1" + std::string(40, '0');
  for (const auto& [bytes, client, tls] : std::vector<std::tuple<std::string, std::string, bool>>{
           {"PROXY TCP4 192.0.2.1 192.0.2.2 4000 7350\r\n", "192.0.2.1", false},
           {"PROXY TCP6 2001:DB8::1 ::1 4000 7350\r\n", "2001:db8::1", false},
           {"PROXY UNKNOWN 127.0.0.1 and so on\r\n", "::", false},
           {binary_proxy_header("2111000c" + ends), "192.0.2.1", false},
           {binary_proxy_header("21210024" + ends6), "2001:db8::1", false},
           {binary_proxy_header("2011000c" + ends), "::", false},
           {binary_proxy_header("21110018" + ends + "040001ff2000050100000000"), "192.0.2.1", true},
           {binary_proxy_header("21110014" + ends + "2000050000000000"), "192.0.2.1", false}}) {
    const ProxyHeader header = read_proxy_header(bytes + "GET / HTTP/1.1\r\n");
    EXPECT_EQ(header.state, ProxyHeader::State::complete) << bytes;
    EXPECT_EQ(std::tuple(header.size, header.client, header.client_used_tls),
              std::tuple(bytes.size(), client, tls));
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      EXPECT_EQ(read_proxy_header(bytes.substr(0, size)).state, ProxyHeader::State::incomplete);
    }
  }
}

TEST(ProxyProtocol, IsToldFromHttpAndTls) {
  for (const char* start : {"G", "PO", "PU", "PROP", "\x16", "\r\nG"}) {
    EXPECT_EQ(read_proxy_header(start).state, ProxyHeader::State::absent) << start;
  }
}

TEST(ProxyProtocol, RefusesAMalformedHeader) {
  for (const std::string& bad : std::vector<std::string>{
           "PROXY \r\n", "PROXY TCP4 192.0.2.1 192.0.2.2 4000\r\n",
           "PROXY TCP4 ::1 192.0.2.2 4000 7350\r\n", "PROXY TCP4 192.0.2.1 192.0.2.2 1 65536\r\n",
           "PROXY UDP4 192.0.2.1 192.0.2.2 1 2\r\n", "PROXY " + std::string(101, 'x'),
           binary_proxy_header("3111ffff"), binary_proxy_header("21110004c0000201"),
           binary_proxy_header("2111000f" + std::string(24, '0') + "200005")}) {
    EXPECT_THAT(error_of([&] { read_proxy_header(bad); }), HasSubstr("The PROXY header")) << bad;
  }
}

}  // namespace
}  // namespace hairpin::test
