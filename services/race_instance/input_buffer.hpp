#pragma once

#include <array>
#include <optional>

#include "core/wire/input_message.hpp"

namespace hairpin::race_instance {

/// One player's controls, held until their ticks come. A tick uses one input however many arrive,
/// so sending more, or sooner, gains nothing.
class InputBuffer {
 public:
  /// Stores the controls for `next_tick` and the two seconds after it. The first controls received
  /// for a tick are final.
  void receive(const wire::InputMessage& message, int next_tick);

  /// Call this once for each tick. Returns that tick's controls or, if they have not arrived, the
  /// last ones eased toward neutral. Returns nothing while no controls have arrived for 0.9 s.
  std::optional<physics::PackedControls> take(int tick, const physics::ControlScheme& scheme);

  /// Drops the stored controls, so that a new connection can send its own for those ticks.
  void forget_waiting();

  /// For a race that resumes at `tick`: assumes that the player holds these controls until new ones
  /// arrive.
  void carry_on(physics::PackedControls controls, int tick) {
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
    physics::PackedControls controls;
  };

  std::array<Slot, capacity> slots_;
  physics::PackedControls last_;
  int last_tick_ = -capacity;  ///< The tick that `last_` was meant for.
  int received_ = 0;
  float mean_depth_ = 0;
  float depth_variance_ = 0.5F;  ///< Starts at the value for a poor link.
};

}  // namespace hairpin::race_instance
