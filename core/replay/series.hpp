#pragma once

// Coding a series of whole numbers, such as one racer's speed, by how far each is from a guess.
// Nothing is lost. Every constant here is part of the format.

#include "core/replay/range_coder.hpp"

namespace hairpin::replay {

/// The number of bits in a number's size.
inline int width_of(std::int64_t number) {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(std::abs(number))));
}

/// How large the errors are in one kind of series, in each of the states that it can be in. All
/// racers share it, so it learns sooner.
class ErrorOdds {
 public:
  static constexpr int states = 64;

  /// Writes `value` and returns it, or reads a number. An error is its width, then its bits below
  /// the highest, and its sign. If it is too wide for that, the value is given whole.
  std::int32_t code(auto& coder, std::int32_t value, std::int64_t guess, int state,
                    int likely_width) {
    constexpr int too_wide = SymbolOdds::symbols - 1;
    SymbolOdds& odds = odds_[state];
    if (odds.is_blank()) {
      odds.expect(std::min(likely_width, too_wide));
    }
    const std::int64_t error = value - guess;
    const int width = coder.symbol(std::min(width_of(error), too_wide), odds);
    odds.learn(width);
    if (width == 0) {
      return static_cast<std::int32_t>(guess);
    }
    if (width == too_wide) {
      const std::uint32_t high = coder.bits(static_cast<std::uint32_t>(value) >> 16U, 16);
      return static_cast<std::int32_t>(high << 16U | coder.bits(value & 0xFFFF, 16));
    }
    const std::int64_t least = std::int64_t{1} << (width - 1);
    const std::uint32_t bits = coder.bits(
        static_cast<std::uint32_t>(2 * (std::abs(error) - least) + (error < 0 ? 1 : 0)), width);
    const std::int64_t size = least + bits / 2;
    return static_cast<std::int32_t>(guess + (bits % 2 == 0 ? size : -size));
  }

 private:
  std::array<SymbolOdds, states> odds_{};
};

/// Keeps a running average of the width of each kind of guess's error.
template <std::size_t Kinds>
class GuessCosts {
 public:
  using Guesses = std::array<std::int64_t, Kinds>;
  static constexpr int one_bit = 64;

  std::size_t best() const { return best_; }
  int best_cost() const { return costs_[best_]; }

  void start_at(int width) { costs_.fill(width * one_bit); }

  void learn(std::int64_t value, const Guesses& guesses) {
    int least = INT32_MAX;
    for (std::size_t kind = 0; kind < Kinds; ++kind) {
      costs_[kind] += (one_bit * width_of(value - guesses[kind]) - costs_[kind]) >> 3;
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
    const int state = is_warm ? warm_up + (cost + Costs::one_bit / 2 * last_width_) / 48 : count_;
    value = odds.code(coder, value, guess, std::min(state, ErrorOdds::states - 1),
                      is_warm ? (cost + Costs::one_bit / 2) / Costs::one_bit : 5);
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
  using Costs = GuessCosts<6>;

  std::array<std::int64_t, 3> past_{};  ///< The latest first.
  Costs costs_;
  int last_width_ = 0;
  int count_ = 0;
};

/// One of a driver's controls. It moves in fits and starts, often on every second or third tick
/// because its device is read less often than the race steps. So the guess is one of its last
/// changes, and the odds go by the pattern of its last three errors.
class ControlSeries {
 public:
  std::int32_t code(auto& coder, ErrorOdds& odds, std::int32_t value) {
    const auto [change, change_before] = changes_;
    const Costs::Guesses guesses{
        last_, last_ + change, last_ + change_before,
        last_ + (std::abs(change) < std::abs(change_before) ? change : change_before)};
    const std::int64_t guess = guesses[costs_.best()];
    value = odds.code(coder, value, guess, pattern_, pattern_ % 4 + pattern_ / 16);
    pattern_ = (4 * pattern_ + std::min((width_of(value - guess) + 1) / 2, 3)) % ErrorOdds::states;
    costs_.learn(value, guesses);
    changes_ = {value - last_, change};
    last_ = value;
    return value;
  }

 private:
  using Costs = GuessCosts<4>;

  std::int64_t last_ = 0;
  std::array<std::int64_t, 2> changes_{};  ///< The latest first.
  Costs costs_;
  int pattern_ = 0;
};

}  // namespace hairpin::replay
