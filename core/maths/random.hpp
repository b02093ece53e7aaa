#pragma once

#include <cstdint>

namespace hairpin {

/// A seeded generator (SplitMix64). Unlike <random>'s distributions, it gives the same numbers with
/// every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t mixed = (state_ ^ (state_ >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
  }

  /// From `low` up to `high`.
  float uniform(float low = 0, float high = 1) {
    return low + (high - low) * static_cast<float>(next() >> 40U) / 16777216.0F;
  }

  /// From 0 to `count` - 1.
  int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

 private:
  std::uint64_t state_;
};

}  // namespace hairpin
