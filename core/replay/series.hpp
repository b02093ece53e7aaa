#pragma once

// Coding a series of whole numbers, such as one racer's speed, by how far each is from what was
// expected. Nothing is lost. Every constant here is part of the format.

#include <utility>

#include "core/replay/arithmetic_coder.hpp"

namespace hairpin::replay {

/// How large the errors are in one kind of series. All racers share it, so it learns sooner.
class ErrorOdds {
 public:
  static constexpr unsigned contexts = 48;

  /// An error is its number of bits, in unary, and then its sign and those bits.
  std::uint32_t code(auto& coder, std::uint32_t error, unsigned context) {
    Odds& odds = odds_[context];
    const auto code_bit = [&](bool bit, BitOdds& its_odds) {
      bit = coder.code(bit, its_odds.chance());
      its_odds.learn(bit);
      return bit;
    };
    const std::uint32_t size = magnitude(error);
    const unsigned width = std::bit_width(size);
    unsigned bits = 0;
    while (bits < odds.is_wider.size() && code_bit(width > bits, odds.is_wider[bits])) {
      ++bits;
    }
    if (bits == 0) {
      return 0;
    }
    const bool negative = coder.code(size != error, BitOdds::even);
    std::uint32_t coded = 1;
    for (unsigned bit = bits - 1; bit-- > 0;) {
      coded = 2 * coded + (coder.code((size >> bit & 1U) != 0, BitOdds::even) ? 1 : 0);
    }
    return negative ? 0U - coded : coded;
  }

  /// Errors are signed, but held unsigned so that overflow is defined.
  static std::uint32_t magnitude(std::uint32_t error) { return std::min(error, 0U - error); }

 private:
  struct Odds {
    std::array<BitOdds, 32> is_wider{};
  };

  std::array<Odds, contexts> odds_{};
};

/// Expects the next number to be zero, or to keep the last one's value, rate or acceleration:
/// whichever has lately been nearest.
class Series {
 public:
  /// Writes `value` and returns it, or reads the next number.
  std::int32_t code(auto& coder, ErrorOdds& odds, std::int32_t value) {
    const auto order = std::ranges::min_element(costs_) - costs_.begin();
    std::uint32_t expected = 0;
    for (int i = 0; i < order; ++i) {
      expected += differences_[i];
    }
    const unsigned context = std::min(
        2 * (costs_[order] / (cost_of_a_bit / 2)) + (was_exact_ ? 1 : 0), ErrorOdds::contexts - 1);
    const std::uint32_t error =
        odds.code(coder, static_cast<std::uint32_t>(value) - expected, context);
    was_exact_ = error == 0;
    learn(expected + error);
    return static_cast<std::int32_t>(expected + error);
  }

 private:
  static constexpr unsigned cost_of_a_bit = 64;

  /// The error of each order is the next order's difference.
  void learn(std::uint32_t error) {
    for (std::size_t order = 0; order < costs_.size(); ++order) {
      const unsigned bits = std::bit_width(ErrorOdds::magnitude(error));
      costs_[order] = (3 * costs_[order] + cost_of_a_bit * bits) / 4;
      error -= std::exchange(differences_[order], error);
    }
  }

  std::array<std::uint32_t, 4> differences_{};  ///< The last value, its rate, and so on.
  std::array<unsigned, 4> costs_{};             ///< A running average of each order's error.
  bool was_exact_ = false;
};

}  // namespace hairpin::replay
