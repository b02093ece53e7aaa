#pragma once

// What the fuzz targets share. A reader may throw Error at anything; any other exception, and
// anything that a sanitizer sees, is a fault.

#include <cstdlib>

#include "core/base/bytes.hpp"
#include "core/bodies/car/controls.hpp"
#include "core/race/race.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::test {

/// A target defines both. Each seed is one input that gets far into the reader.
std::vector<Bytes> fuzz_seeds();
void fuzz(ByteView input);

inline std::filesystem::path fuzz_fixture(const char* name) {
  return std::filesystem::canonical(content_folder()).parent_path() / "tests/fixtures" / name;
}

/// What was read must also be safe to race on.
inline void race_briefly(race::Race& race) {
  car::Controls controls = car::Controls::assisted();
  controls.set_throttle(1);
  controls.set(car::Button::reset, true);
  race.set_tick(race::countdown_ticks - 1);
  for (int tick = 0; tick < 3; ++tick) {
    race.step(std::vector<race::Input>(race.racer_count(), {controls}));
  }
}

}  // namespace hairpin::test

// NOLINTBEGIN(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's entry points.

/// Writes the seeds into the corpus, which is the last argument, if that is a folder.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  if (const std::filesystem::path corpus = (*argv)[*argc - 1];
      std::filesystem::is_directory(corpus)) {
    int count = 0;
    for (const hairpin::Bytes& seed : hairpin::test::fuzz_seeds()) {
      hairpin::write_file(corpus / fmt::format("seed-{}", ++count), seed);
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    hairpin::test::fuzz({reinterpret_cast<const char*>(data), size});
  } catch (const hairpin::Error&) {
    // Refused, as it may be.
  }
  return 0;
}

// NOLINTEND(readability-identifier-naming,misc-definitions-in-headers)
