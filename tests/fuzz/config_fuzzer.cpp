// The reader of the file that `hairpin up --config` takes.

#include "core/base/text.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tools/cli/config_file.hpp"

namespace hairpin::test {

std::vector<Bytes> fuzz_seeds() {
  return {"# Mine\r\nport = 7350 ; the usual\nserver_name = \"Club #1\" # shown\ndata='a b'\n"};
}

void fuzz(ByteView input) {
  for (const cli::ConfigEntry& entry : cli::read_config(input, "The input")) {
    if (!is_printable(entry.value) || entry.line < 1) {
      std::abort();
    }
  }
}

}  // namespace hairpin::test
