// The readers of the datagrams that find servers on a local network.

#include "tests/fuzz/fuzzing.hpp"
#include "transport/listing.hpp"

namespace hairpin::test {

constexpr std::uint64_t fuzzed_nonce = 7;

std::vector<Bytes> fuzz_seeds() {
  return {transport::discovery_query(fuzzed_nonce),
          transport::discovery_answer(fuzzed_nonce, 7350, {"Friday é", "", 3, 5, 3})};
}

void fuzz(ByteView input) {
  try {
    transport::read_discovery_query(input);
    if (input.size() < transport::discovery_query_bytes) {
      std::abort();
    }
  } catch (const Error&) {
    const auto listing = transport::read_discovery_answer(input, fuzzed_nonce, "10.0.0.2");
    if (!listing.url.starts_with("http://10.0.0.2:") ||
        transport::discovery_answer(0, 1, listing).size() > transport::discovery_query_bytes) {
      std::abort();
    }
  }
}

}  // namespace hairpin::test
