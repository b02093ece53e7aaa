#include "services/race_instance/input_buffer.hpp"

#include "core/physics/time_step.hpp"

namespace hairpin::race_instance {
namespace {

constexpr int silence_before_takeover = physics::ticks_per_second * 9 / 10;
constexpr float least_lead = 1.25F;
constexpr float most_lead = 10;
constexpr float largest_wobble = 4;  // Ticks. More is a stall, which no buffer should be sized for.

}  // namespace

void InputBuffer::receive(const wire::InputMessage& message, int next_tick) {
  for (int i = 0; i < message.count && message.first_tick + i < next_tick + capacity; ++i) {
    const int tick = message.first_tick + i;
    received_ = std::max(received_, tick + 1);
    if (Slot& slot = slots_[tick % capacity]; tick >= next_tick && slot.tick != tick) {
      slot = {tick, message.controls[i]};
    } else if (tick < next_tick && tick > last_tick_) {
      // Too late for its own tick, but a better guess at the next than anything older.
      last_ = message.controls[i];
      last_tick_ = tick;
    }
  }
}

std::optional<physics::PackedControls> InputBuffer::take(int tick,
                                                         const physics::ControlScheme& scheme) {
  const bool was_silent = tick - 1 - last_tick_ > silence_before_takeover;
  if (const Slot& slot = slots_[tick % capacity]; slot.tick == tick) {
    last_ = slot.controls;
    last_tick_ = tick;
  } else {
    last_ = scheme.decayed(last_);
  }
  if (tick - last_tick_ > silence_before_takeover) {
    return std::nullopt;
  }
  const auto depth = static_cast<float>(received_ - tick);
  mean_depth_ = was_silent ? depth : mean_depth_;
  if (const float wobble = depth - mean_depth_; std::abs(wobble) <= largest_wobble) {
    mean_depth_ += 0.05F * wobble;
    depth_variance_ += 0.005F * (square(wobble) - depth_variance_);
  } else {
    mean_depth_ += std::copysign(0.03F, wobble);
  }
  return last_;
}

void InputBuffer::forget_waiting() {
  slots_ = {};
  received_ = std::max(last_tick_ + 1, 0);
}

float InputBuffer::wanted_lead() const {
  return std::clamp(1 + 3 * std::sqrt(depth_variance_), least_lead, most_lead);
}

}  // namespace hairpin::race_instance
