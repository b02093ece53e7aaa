#pragma once

// Set pieces for the AI, which both the tests and the benchmarks run.

#include "core/race/results.hpp"
#include "tests/support/races.hpp"

namespace hairpin::test {

/// One circuit, with the `gt`'s guide to it.
class Scenarios {
 public:
  explicit Scenarios(TrackPointer track);

  /// A driver comes at racing speed upon a car that is parked on the line, lengthways and across,
  /// and upon a slow one, at each of `places` places. Says what went wrong in any that did.
  std::vector<std::string> pass_obstacles(int places) const;

  /// Three laps of twenty cars, with the fastest driver last on the grid. By place on the grid.
  std::vector<race::Result> fastest_from_last(std::uint32_t seed) const;

  /// Three laps in which every car, or every `every`th, is called in at the start. By place on the
  /// grid.
  std::vector<race::Result> pit_together(std::uint32_t seed, int cars, int every = 1) const;

 private:
  std::string pass(float distance, float heading, float speed) const;
  race::Settings pack(std::uint32_t seed, int cars) const;

  TrackPointer track_;
  ai::Guides guides_;
};

int sum_of(const std::vector<race::Result>& results, auto field) {
  int sum = 0;
  for (const race::Result& result : results) {
    sum += result.*field;
  }
  return sum;
}

}  // namespace hairpin::test
