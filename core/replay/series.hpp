#pragma once

// Coding a series of whole numbers, such as one racer's speed, by how far each is from a guess.
// Nothing is lost. Every constant here is part of the format.

#include "core/replay/range_coder.hpp"

namespace hairpin::replay {

/// The number of bits in a number's size.
inline int width_of(std::int64_t number) {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(std::abs(number))));
}

/// What a series expects of its next number.
struct Guess {
  std::int64_t value = 0;
  int trend = 1;         ///< 1 or -1: the sign that an error is compared with.
  int state = 0;         ///< Errors in one state share their odds.
  int likely_width = 0;  ///< Of the error, for a state that has not come up before.
};

/// How large the errors are in one kind of series, in each of the states that it can be in. All
/// racers share it, so it learns sooner.
class ErrorOdds {
 public:
  static constexpr int states = 64;

  /// Writes `value` and returns it, or reads a number. A symbol gives the error's width and whether
  /// it goes with the trend, and its lower bits follow. If it is too wide for that, the value
  /// is given whole.
  std::int32_t code(auto& coder, std::int32_t value, const Guess& guess) {
    constexpr int too_wide = SymbolOdds::symbols - 1;
    SymbolOdds& odds = odds_[std::min(guess.state, states - 1)];
    if (odds.is_blank()) {
      odds.expect(std::min(2 * guess.likely_width, too_wide));
    }
    const std::int64_t error = (value - guess.value) * guess.trend;
    const int symbol =
        coder.symbol(std::min(2 * width_of(error) - (error < 0 ? 1 : 0), too_wide), odds);
    odds.learn(symbol);
    if (symbol == 0) {
      return static_cast<std::int32_t>(guess.value);
    }
    if (symbol == too_wide) {
      const std::uint32_t high = coder.bits(static_cast<std::uint32_t>(value) >> 16U, 16);
      return static_cast<std::int32_t>(high << 16U | coder.bits(value & 0xFFFF, 16));
    }
    const int low_bits = (symbol - 1) / 2;
    const std::int64_t least = std::int64_t{1} << low_bits;
    const std::int64_t size =
        least + coder.bits(static_cast<std::uint32_t>(std::abs(error) - least), low_bits);
    return static_cast<std::int32_t>(guess.value + guess.trend * (symbol % 2 == 0 ? size : -size));
  }

 private:
  std::array<SymbolOdds, states> odds_{};
};

/// Keeps a running average of the width of each kind of guess's error, over about 2^`Memory`.
template <std::size_t Kinds, int Memory>
class GuessCosts {
 public:
  using Guesses = std::array<std::int64_t, Kinds>;
  static constexpr int one_bit = 256;

  std::size_t best() const { return best_; }
  int best_cost() const { return costs_[best_]; }

  void start_at(int width) { costs_.fill(width * one_bit); }

  void learn(std::int64_t value, const Guesses& guesses) {
    int least = INT32_MAX;
    for (std::size_t kind = 0; kind < Kinds; ++kind) {
      costs_[kind] += (one_bit * width_of(value - guesses[kind]) - costs_[kind]) >> Memory;
      least = std::min(least, costs_[kind] * static_cast<int>(Kinds) + static_cast<int>(kind));
    }
    best_ = least % Kinds;
  }

 private:
  std::array<int, Kinds> costs_{};
  std::size_t best_ = 0;
};

/// A figure that changes smoothly. It may keep its value, its rate or its acceleration, or follow
/// from other figures: the guess is whichever has lately been nearest.
class SmoothSeries {
 public:
  std::int32_t code(auto& coder, ErrorOdds& odds, std::int32_t value, std::int64_t hint) {
    constexpr int warm_up = 3;
    const auto [last, before, earlier] = past_;
    const std::int64_t rate = last - before;
    const std::int64_t acceleration = rate - (before - earlier);
    const Costs::Guesses guesses{last,
                                 last + rate,
                                 last + rate + acceleration,
                                 last + rate + acceleration / 2,
                                 last + (last - earlier) / 2,
                                 hint};
    const bool is_warm = count_ == warm_up;
    const std::int64_t guess = guesses[is_warm ? costs_.best() : count_ / 2];
    const int cost = costs_.best_cost();
    const int state =
        is_warm ? warm_up + (cost + Costs::one_bit / 2 * last_width_) / (Costs::one_bit * 3 / 4)
                : count_;
    value = odds.code(
        coder, value,
        {guess, trend_, state, is_warm ? (cost + Costs::one_bit / 2) / Costs::one_bit : 5});
    trend_ = value == guess ? trend_ : value < guess ? -1 : 1;
    last_width_ = width_of(value - guess);
    if (is_warm) {
      costs_.learn(value, guesses);
    } else {
      costs_.start_at(last_width_);
      ++count_;
    }
    past_ = {value, last, before};
    return value;
  }

 private:
  using Costs = GuessCosts<6, 3>;

  std::array<std::int64_t, 3> past_{};  ///< The latest first.
  Costs costs_;
  int last_width_ = 0;
  int trend_ = 1;  ///< The sign of the last error.
  int count_ = 0;
};

/// One of a driver's controls. It moves in fits and starts, often on every second or third tick
/// because its device is read less often than the race steps. So its state is the pattern of its
/// last three changes, and the guess is whichever has been nearest in that state.
class ControlSeries {
 public:
  using Costs = GuessCosts<5, 5>;

  /// What all racers' series of one control have learnt.
  struct Shared {
    ErrorOdds odds;
    std::array<Costs, ErrorOdds::states> costs{};
  };

  std::int32_t code(auto& coder, Shared& shared, std::int32_t value) {
    const auto [change, change_before] = changes_;
    const Costs::Guesses guesses{
        last_, last_ + change, last_ + change_before,
        last_ + (std::abs(change) < std::abs(change_before) ? change : change_before), last_ / 2};
    Costs& costs = shared.costs[pattern_];
    value = shared.odds.code(
        coder, value, {guesses[costs.best()], trend_, pattern_, pattern_ % 4 + pattern_ / 16});
    costs.learn(value, guesses);
    changes_ = {value - last_, change};
    pattern_ = (4 * pattern_ + std::min((width_of(value - last_) + 2) / 3, 3)) % ErrorOdds::states;
    trend_ = value == last_ ? trend_ : value < last_ ? -1 : 1;
    last_ = value;
    return value;
  }

 private:
  std::int64_t last_ = 0;
  std::array<std::int64_t, 2> changes_{};  ///< The latest first.
  int trend_ = 1;                          ///< The sign of the last change.
  int pattern_ = 0;
};

}  // namespace hairpin::replay
