// The PROXY header, which is read from the first bytes of every connection.

#include "services/common/proxy_header.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace hairpin::test {

std::vector<Bytes> fuzz_seeds() {
  using namespace std::string_literals;
  const Bytes binary = "\r\n\r\n\0\r\nQUIT\n"s;
  return {"PROXY TCP4 192.0.2.1 192.0.2.2 4000 7350\r\nGET / HTTP/1.1\r\n",
          "PROXY TCP6 2001:db8::1 ::1 4000 7350\r\n",
          "PROXY UNKNOWN\r\n",
          binary + "\x20\0\0\0"s,
          binary + "\x21\x11\0\x14"s + Bytes(12, '\1') + "\x20\0\5\1\0\0\0\0"s,
          binary + "\x21\x21\0\x24"s + Bytes(36, '\1')};
}

void fuzz(ByteView input) {
  using services::ProxyHeader;
  using services::read_proxy_header;
  const ProxyHeader header = read_proxy_header(input);
  if (header.state != ProxyHeader::State::complete) {
    return;
  }
  // The server takes exactly the header off the socket, and all of whatever is incomplete.
  if (header.size > input.size() ||
      read_proxy_header(input.substr(0, header.size)).client != header.client ||
      read_proxy_header(input.substr(0, header.size - 1)).state != ProxyHeader::State::incomplete) {
    std::abort();
  }
}

}  // namespace hairpin::test
