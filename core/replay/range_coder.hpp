#pragma once

// An adaptive range coder. A replay is written a second at a time, and a general compressor learns
// too little from so few bytes. Here the odds carry on from one second to the next.
//
// The encoder and the decoder have the same two calls, so one routine both writes and reads. The
// encoder returns the value that it is given, and the decoder ignores it.

#include <algorithm>

#include "core/base/bytes.hpp"

namespace hairpin::replay {

/// The chance of each of 32 symbols, learnt from those that have come so far.
class SymbolOdds {
 public:
  static constexpr int symbols = 32;
  static constexpr unsigned total_bits = 15;

  bool is_blank() const { return seen_ == 0; }

  /// Starts with odds that halve with every second step away from `likeliest`.
  void expect(int likeliest) {
    const auto weight = [&](int symbol) { return 1024 >> std::abs(symbol - likeliest) / 2; };
    int sum = 0;
    for (int symbol = 0; symbol < symbols; ++symbol) {
      sum += weight(symbol);
    }
    for (int symbol = 1, below = 0; symbol < symbols; ++symbol) {
      below += weight(symbol - 1);
      below_[symbol] = static_cast<std::int16_t>(below * shared / sum);
    }
    seen_ = 3;
  }

  /// A symbol has the numbers from its start up to the next one's.
  std::uint32_t start(int symbol) const {
    return (symbol < symbols ? below_[symbol] : shared) + symbol;
  }

  int symbol_at(std::uint32_t number) const {
    const auto wanted = static_cast<std::int16_t>(number);
    std::int16_t count = 0;
    for (std::int16_t symbol = 0; const std::int16_t below : below_) {
      count = static_cast<std::int16_t>(
          count + (static_cast<std::int16_t>(below + symbol++) <= wanted ? 1 : 0));
    }
    return count - 1;
  }

  /// The first few count for more, so that the odds settle quickly.
  void learn(int seen) {
    constexpr unsigned slowest = 64;
    const unsigned shift = std::bit_width(seen_);
    seen_ += seen_ < slowest ? 1 : 0;
    const auto last_below = static_cast<std::int16_t>(seen);
    // All in 16 bits, so that the compiler does eight at a time.
    for (std::int16_t symbol = 0; std::int16_t & below : below_) {
      const auto gap = static_cast<std::int16_t>((symbol++ > last_below ? shared : 0) - below);
      below = static_cast<std::int16_t>(below + (gap >> (shift & 15U)));
    }
  }

 private:
  /// What is left once each symbol has one number, so that none is impossible.
  static constexpr int shared = (1 << total_bits) - symbols;

  std::array<std::int16_t, symbols> below_{};
  unsigned seen_ = 0;
};

/// Both ends keep a range of up to 56 bits, and move on by three bytes when it falls below 32.
inline constexpr std::uint64_t widest_range = std::uint64_t{1} << 56U;
inline constexpr std::uint64_t narrowest_range = std::uint64_t{1} << 32U;

class RangeEncoder {
 public:
  int symbol(int value, const SymbolOdds& odds) {
    range_ >>= SymbolOdds::total_bits;
    narrow(odds.start(value), odds.start(value + 1));
    return value;
  }

  /// Up to 16 bits, all as likely as not.
  std::uint32_t bits(std::uint32_t value, unsigned count) {
    range_ >>= count;
    narrow(value, value + 1);
    return value;
  }

  /// The decoder reads zeros past the end, so they are left out.
  Bytes finish() && {
    low_ += narrowest_range - 1;
    shift();
    bytes_.erase(bytes_.find_last_not_of('\0') + 1);
    return std::move(bytes_);
  }

 private:
  void narrow(std::uint32_t start, std::uint32_t end) {
    low_ += start * range_;
    range_ *= end - start;
    if (range_ < narrowest_range) {
      shift();
    }
  }

  void shift() {
    bool carry = low_ >= widest_range;
    for (auto byte = bytes_.rbegin(); carry && byte != bytes_.rend(); ++byte) {
      *byte = static_cast<char>(static_cast<std::uint8_t>(*byte) + 1);
      carry = *byte == '\0';
    }
    for (const unsigned place : {48U, 40U, 32U}) {
      bytes_ += static_cast<char>(low_ >> place);
    }
    low_ = (low_ % narrowest_range) << 24U;
    range_ <<= 24U;
  }

  std::uint64_t low_ = 0;
  std::uint64_t range_ = widest_range;
  Bytes bytes_;
};

/// Any bytes decode to something, so the caller must know how much to ask for.
class RangeDecoder {
 public:
  explicit RangeDecoder(ByteView bytes) : rest_(bytes) { read(7); }

  int symbol(int /*ignored*/, const SymbolOdds& odds) {
    const int value = odds.symbol_at(number_in(SymbolOdds::total_bits));
    narrow(odds.start(value), odds.start(value + 1));
    return value;
  }

  std::uint32_t bits(std::uint32_t /*ignored*/, unsigned count) {
    const std::uint32_t value = number_in(count);
    narrow(value, value + 1);
    return value;
  }

 private:
  std::uint32_t number_in(unsigned bits) {
    range_ >>= bits;
    return static_cast<std::uint32_t>(
        std::min<std::uint64_t>(past_low_ / range_, (1U << bits) - 1));
  }

  void narrow(std::uint32_t start, std::uint32_t end) {
    past_low_ -= start * range_;
    range_ *= end - start;
    if (range_ < narrowest_range) {
      read(3);
      range_ <<= 24U;
    }
  }

  void read(int count) {
    for (; count > 0; --count) {
      past_low_ <<= 8U;
      if (!rest_.empty()) {
        past_low_ |= static_cast<std::uint8_t>(rest_.front());
        rest_.remove_prefix(1);
      }
    }
  }

  std::uint64_t past_low_ = 0;
  std::uint64_t range_ = widest_range;
  ByteView rest_;
};

}  // namespace hairpin::replay
