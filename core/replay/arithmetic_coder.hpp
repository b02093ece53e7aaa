#pragma once

// A binary arithmetic coder. A replay is written a second at a time, and a general compressor
// learns too little from so few bytes. Here the odds carry on from one second to the next.
//
// The encoder and the decoder have the same `code`, so one routine both writes and reads. The
// encoder returns the bit that it is given, and the decoder ignores it.

#include <algorithm>

#include "core/base/bytes.hpp"

namespace hairpin::replay {

/// The chance that the next bit of some kind is set, learnt from those before it.
class BitOdds {
 public:
  static constexpr std::uint32_t even = 1U << 15U;

  /// In 65,536ths.
  std::uint32_t chance() const { return chance_; }

  /// The first few bits count for more, so that the odds settle quickly.
  void learn(bool bit) {
    constexpr unsigned slowest = 6;
    const unsigned shift = std::min<unsigned>(std::bit_width(seen_ + 1U), slowest);
    seen_ += shift < slowest ? 1 : 0;
    chance_ = static_cast<std::uint16_t>(bit ? chance_ + ((0xFFFFU - chance_) >> shift)
                                             : chance_ - (chance_ >> shift));
  }

 private:
  std::uint16_t chance_ = even;
  std::uint16_t seen_ = 0;
};

/// The numbers that the bits so far leave possible, past the bytes that are already settled.
struct CoderRange {
  std::uint32_t low = 0;
  std::uint32_t high = UINT32_MAX;

  /// The highest number that stands for a set bit.
  std::uint32_t split(std::uint32_t chance) const {
    return low + static_cast<std::uint32_t>(std::uint64_t{high - low} * chance >> 16U);
  }

  void narrow(bool bit, std::uint32_t split) {
    high = bit ? split : high;
    low = bit ? low : split + 1;
  }

  bool has_settled_byte() const { return (low ^ high) >> 24U == 0; }

  char take_byte() {
    const auto byte = static_cast<char>(low >> 24U);
    low <<= 8U;
    high = high << 8U | 0xFFU;
    return byte;
  }
};

class ArithmeticEncoder {
 public:
  bool code(bool bit, std::uint32_t chance) {
    range_.narrow(bit, range_.split(chance));
    while (range_.has_settled_byte()) {
      bytes_ += range_.take_byte();
    }
    return bit;
  }

  /// One more byte picks a number within the range, since the decoder reads zeros past the end.
  Bytes finish() && { return std::move(bytes_) + static_cast<char>((range_.low >> 24U) + 1); }

 private:
  CoderRange range_;
  Bytes bytes_;
};

/// Any bytes decode to something, so the caller must know how many bits to ask for.
class ArithmeticDecoder {
 public:
  explicit ArithmeticDecoder(ByteView bytes) : rest_(bytes) {
    for (std::size_t i = 0; i < sizeof number_; ++i) {
      read_byte();
    }
  }

  bool code(bool /*ignored*/, std::uint32_t chance) {
    const std::uint32_t split = range_.split(chance);
    const bool bit = number_ <= split;
    range_.narrow(bit, split);
    while (range_.has_settled_byte()) {
      range_.take_byte();
      read_byte();
    }
    return bit;
  }

 private:
  void read_byte() {
    number_ <<= 8U;
    if (!rest_.empty()) {
      number_ |= static_cast<std::uint8_t>(rest_.front());
      rest_.remove_prefix(1);
    }
  }

  CoderRange range_;
  std::uint32_t number_ = 0;
  ByteView rest_;
};

}  // namespace hairpin::replay
