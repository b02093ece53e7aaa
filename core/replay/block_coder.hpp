#pragma once

#include "core/replay/segment.hpp"
#include "core/replay/series.hpp"

namespace hairpin::replay {

/// Codes the samples and controls of one block's segments, in order. With an encoder it writes what
/// it is given, and with a decoder it fills that in.
class BlockCoder {
 public:
  explicit BlockCoder(int racers) : racers_(racers) {}

  /// Counts one more segment, which covers that many ticks.
  void add_segment(int ticks) { ticks_ += std::max(ticks, 1); }
  /// A longer block packs better, and a shorter one is quicker to seek in.
  bool is_full() const { return ticks_ >= 10 * physics::ticks_per_second; }

  void code_sample(auto& coder, std::size_t racer, Readings& readings) {
    for (std::size_t channel = 0; channel < readings.size(); ++channel) {
      readings[channel] =
          racers_[racer].channels[channel].code(coder, channel_odds_[channel], readings[channel]);
    }
  }

  /// Only a body knows which bytes of its controls make one number. So all of them are taken as one
  /// long number, and its change is coded in signed bytes. A small change in a 16-bit axis then
  /// shows only in its low byte.
  void code_controls(auto& coder, std::size_t racer, std::size_t count,
                     physics::PackedControls& controls) {
    Racer& own = racers_[racer];
    int carry = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const int last = own.controls.bytes[i] + carry;
      const auto change = static_cast<std::int8_t>(own.changes[i].code(
          coder, control_odds_[i], static_cast<std::int8_t>(controls.bytes[i] - last)));
      own.controls.bytes[i] = controls.bytes[i] = static_cast<std::uint8_t>(last + change);
      carry = (last + change) >> 8;
    }
  }

 private:
  static constexpr std::size_t channel_count = std::tuple_size_v<Readings>;
  static constexpr std::size_t control_bytes = sizeof(physics::PackedControls);

  struct Racer {
    std::array<Series, channel_count> channels;
    std::array<Series, control_bytes> changes;
    physics::PackedControls controls;
  };

  std::vector<Racer> racers_;
  std::array<ErrorOdds, channel_count> channel_odds_;
  std::array<ErrorOdds, control_bytes> control_odds_;
  int ticks_ = 0;
};

}  // namespace hairpin::replay
