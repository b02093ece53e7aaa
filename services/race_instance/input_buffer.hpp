#pragma once

#include <array>
#include <optional>

#include "core/wire/input_message.hpp"

namespace hairpin::race_instance {

/// One player's controls, held until their ticks come. A tick uses one input however many arrive,
/// so sending more, or sooner, gains nothing.
class InputBuffer {
 public:
  /// Keeps those for `next_tick` and the two seconds after. The first word on a tick stands.
  void receive(const wire::InputMessage& message, int next_tick);

  /// Call once for each tick. The controls for it or, if they have not come, the last ones eased
  /// toward neutral. Empty once none has come for 0.9 s, until they do again.
  std::optional<sim::Controls> take(int tick);

  /// Drops what is waiting: a new connection has its own word to give on those ticks.
  void forget_waiting();

  /// For a race that goes on at `tick`: the player is taken to hold these controls until theirs
  /// come.
  void carry_on(sim::Controls controls, int tick) {
    last_ = controls;
    last_tick_ = tick - 1;
    received_ = std::max(received_, tick);
  }

  /// One past the newest tick received, in time or not.
  int received() const { return received_; }

  /// How many inputs should be waiting after a tick, for few to be late: more on an uneven link.
  float wanted_lead() const;

 private:
  static constexpr int capacity = 128;

  struct Slot {
    int tick = -1;
    sim::Controls controls;
  };

  std::array<Slot, capacity> slots_;
  sim::Controls last_;
  int last_tick_ = -capacity;  ///< That `last_` was meant for.
  int received_ = 0;
  float mean_depth_ = 0;
  float depth_variance_ = 0.5F;  ///< Until it is known, that of a poor link.
};

}  // namespace hairpin::race_instance
