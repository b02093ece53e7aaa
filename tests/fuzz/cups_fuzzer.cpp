// The reader of cups.json.

#include <nlohmann/json.hpp>

#include "client/shell/cups_file.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace hairpin::test {

std::vector<Bytes> fuzz_seeds() {
  return {shell::cups_file_of({{"club/easy", 1}, {"rally/hard", 8}})};
}

void fuzz(ByteView input) {
  const auto read = [](ByteView text) {
    const Json json = parse_json(text, "The input");
    return shell::read_cups_file(JsonView(json, "The input"));
  };
  const shell::CupPlaces places = read(input);
  if (read(shell::cups_file_of(places)) != places) {
    std::abort();
  }
}

}  // namespace hairpin::test
