// Runs the AI's set pieces on each track folder that it is given. bench.py calls it.

#include "core/track/track_folder.hpp"
#include "tests/support/scenarios.hpp"

namespace hairpin::test {
namespace {

void measure_racecraft(const track::NamedTrack& venue) {
  using race::Result;
  constexpr int places = 10;
  const Scenarios scenarios(venue.track);
  const std::vector<std::string> faults = scenarios.pass_obstacles(places);
  std::string gains;
  std::string stops;
  std::string mixed;
  for (const std::uint32_t seed : {1U, 2U, 3U}) {
    gains += fmt::format(" {:2}", 20 - scenarios.fastest_from_last(seed).back().position);
    for (auto [text, cars, every] : {std::tuple{&stops, 12, 1}, {&mixed, 20, 2}}) {
      const std::vector<Result> results = scenarios.pit_together(seed, cars, every);
      *text += fmt::format(" {:2}/{}/{}", sum_of(results, &Result::pit_stops),
                           sum_of(results, &Result::contacts) + sum_of(results, &Result::resets),
                           sum_of(results, &Result::penalties));
    }
  }
  fmt::print("{:14} {:2}/{}  {}  {}  {}\n", venue.name,
             3 * places - static_cast<int>(faults.size()), 3 * places, gains, stops, mixed);
  for (const std::string& fault : faults) {
    fmt::print("  {}\n", fault);
  }
  std::fflush(stdout);
}

}  // namespace
}  // namespace hairpin::test

int main(int argc, char** argv) {
  try {
    for (int i = 1; i < argc; ++i) {
      hairpin::test::measure_racecraft(hairpin::track::load_track(argv[i]));
    }
    return 0;
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
}
