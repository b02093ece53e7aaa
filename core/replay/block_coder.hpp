#pragma once

#include "core/replay/sample_hints.hpp"
#include "core/replay/series.hpp"

namespace hairpin::replay {

/// Codes the samples and controls of one block's segments, in order. With an encoder it writes what
/// it is given, and with a decoder it fills that in.
class BlockCoder {
 public:
  BlockCoder(int racers, Precision precision)
      : racers_(racers), precision_(precision), grain_(grain_of(precision)) {}

  /// Counts one more segment, which covers that many ticks.
  void add_segment(int ticks) { ticks_ += std::max(ticks, 1); }

  /// Whether a further segment may join. A longer block packs better, and a shorter one is quicker
  /// to seek in.
  bool takes(Precision precision) const {
    return precision == precision_ && ticks_ < 20 * physics::ticks_per_second;
  }

  /// The readings must be rounded to the block's precision. `controls` are the last before them.
  void code_sample(auto& coder, std::size_t racer, const physics::PackedControls& controls,
                   Readings& readings) {
    Racer& own = racers_[racer];
    for (std::size_t channel = 0; channel < readings.size(); ++channel) {
      const std::int32_t grain = grain_[channel];
      const std::int64_t grains =
          own.channels[channel].code(coder, channel_odds_[channel], readings[channel] / grain,
                                     own.hints.hint(channel, readings, controls, grain));
      readings[channel] = static_cast<std::int32_t>(grains * grain);
    }
    own.hints.learn(readings, controls);
  }

  /// The first axis is coded as one number, and the rest byte by byte.
  void code_controls(auto& coder, std::size_t racer, std::size_t count,
                     physics::PackedControls& controls) {
    auto& series = racers_[racer].controls;
    auto& bytes = controls.bytes;
    std::size_t next = 0;
    if (count >= 2) {
      const std::int32_t axis = series[0].code(coder, control_odds_[0], first_axis(controls));
      bytes[next++] = static_cast<std::uint8_t>(axis);
      bytes[next++] = static_cast<std::uint8_t>(axis >> 8);
    }
    for (; next < count; ++next) {
      bytes[next] =
          static_cast<std::uint8_t>(series[next].code(coder, control_odds_[next], bytes[next]));
    }
    std::fill(bytes.begin() + count, bytes.end(), 0);
  }

 private:
  static constexpr std::size_t channel_count = std::tuple_size_v<Readings>;
  static constexpr std::size_t control_bytes = sizeof(physics::PackedControls);

  struct Racer {
    std::array<SmoothSeries, channel_count> channels;
    std::array<ControlSeries, control_bytes> controls;
    SampleHints hints;
  };

  std::vector<Racer> racers_;
  Precision precision_;
  Readings grain_;
  std::array<ErrorOdds, channel_count> channel_odds_;
  std::array<ControlSeries::Shared, control_bytes> control_odds_;
  int ticks_ = 0;
};

}  // namespace hairpin::replay
