#pragma once

#include <array>

#include "core/wire/input_message.hpp"

namespace hairpin::race_instance {

/// One player's controls, held until their ticks come. A tick uses one input however many arrive,
/// so sending more, or sooner, gains nothing.
class InputBuffer {
 public:
  /// Keeps those for `next_tick` and the two seconds after. The first word on a tick stands.
  void receive(const wire::InputMessage& message, int next_tick);

  /// The controls for `tick` or, if they have not come, the last ones eased toward neutral.
  sim::Controls take(int tick);

  /// One past the newest tick received, in time or not.
  int received() const { return received_; }

 private:
  static constexpr int capacity = 128;

  struct Slot {
    int tick = -1;
    sim::Controls controls;
  };

  std::array<Slot, capacity> slots_;
  sim::Controls last_;
  int last_tick_ = -1;  ///< That `last_` was meant for.
  int received_ = 0;
};

}  // namespace hairpin::race_instance
