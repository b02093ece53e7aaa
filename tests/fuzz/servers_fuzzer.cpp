// The reader of the `known_servers` file, and through it that of a server's URL.

#include "tests/fuzz/fuzzing.hpp"
#include "transport/server_list.hpp"

namespace hairpin::test {

std::vector<Bytes> fuzz_seeds() {
  return {"# Mine\nversion 1\n[::2]:7350 SHA256:" + std::string(43, 'A') +
          "\nhttps://a.test/hairpin/races/0123456789abcdef/replay?t=1 authority\n"};
}

void fuzz(ByteView input) {
  const Address server{"a.test", default_gateway_port};
  const std::string key = "SHA256:" + std::string(43, 'B');
  transport::ServerList list(input, "The input");
  list.set_key(server, key);
  if (list.keys_of(server) != std::vector{key}) {
    std::abort();
  }
}

}  // namespace hairpin::test
