#pragma once

// Messages that are packed by the bit, the lowest first.

#include <bit>

#include "core/wire/packet.hpp"

namespace hairpin::wire {

class BitWriter {
 public:
  /// The low `count` bits of `value`, at most 32. What would not fit in a packet is only counted.
  void put(std::uint32_t value, unsigned count) {
    if (const std::size_t at = size_ / 32; at + 1 < words_.size()) {
      const unsigned used = size_ % 32;
      const std::uint64_t both =
          (words_[at] & ((1U << used) - 1)) | ((value & ((1ULL << count) - 1)) << used);
      words_[at] = static_cast<std::uint32_t>(both);
      words_[at + 1] = static_cast<std::uint32_t>(both >> 32U);
    }
    size_ += count;
  }

  /// All that `other` holds.
  void put(const BitWriter& other) {
    for (std::size_t done = 0; done < other.size_; done += 32) {
      put(other.words_.at(done / 32),
          static_cast<unsigned>(std::min<std::size_t>(other.size_ - done, 32)));
    }
  }

  /// An exponential-Golomb code: `order` + 1 bits for values under 2 to that power, and two more
  /// for each doubling.
  void natural(std::uint32_t value, unsigned order = 0) {
    const std::uint64_t shifted = std::uint64_t{value} + (1U << order);
    const auto width = static_cast<unsigned>(std::bit_width(shifted)) - 1;
    put(0, width - order);
    put(1, 1);
    put(static_cast<std::uint32_t>(shifted), width);
  }
  void integer(std::int32_t value, unsigned order = 0) {
    natural((static_cast<std::uint32_t>(value) << 1U) ^ static_cast<std::uint32_t>(value >> 31),
            order);
  }

  std::size_t size() const { return size_; }  ///< In bits.
  void rewind(std::size_t size) { size_ = size; }

  /// Replaces the contents of `message`.
  void copy_to(Bytes& message) const {
    message.assign(reinterpret_cast<const char*>(words_.data()),
                   std::min((size_ + 7) / 8, max_packet_bytes));
  }

 private:
  std::size_t size_ = 0;
  std::array<std::uint32_t, max_packet_bytes / 4 + 2> words_{};
};

/// Throws Error rather than read past the end.
class BitReader {
 public:
  explicit BitReader(ByteView message) : message_(message) {}

  std::uint32_t get(unsigned count) {
    if (at_ + count > 8 * message_.size()) {
      throw Error("the message ends too soon");
    }
    std::uint64_t word = 0;
    message_.copy(reinterpret_cast<char*>(&word), sizeof word, at_ / 8);
    word >>= at_ % 8;
    at_ += count;
    return static_cast<std::uint32_t>(word & ((1ULL << count) - 1));
  }

  std::uint32_t natural(unsigned order = 0) {
    unsigned width = order;
    while (get(1) == 0) {
      if (++width > 32) {
        throw Error("the message holds a malformed number");
      }
    }
    return static_cast<std::uint32_t>((1ULL << width) + get(width) - (1U << order));
  }
  std::int32_t integer(unsigned order = 0) {
    const std::uint32_t value = natural(order);
    return static_cast<std::int32_t>((value >> 1U) ^ (0U - (value & 1U)));
  }

 private:
  ByteView message_;
  std::size_t at_ = 0;
};

}  // namespace hairpin::wire
