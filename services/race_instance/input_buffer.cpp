#include "services/race_instance/input_buffer.hpp"

namespace hairpin::race_instance {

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

sim::Controls InputBuffer::take(int tick) {
  if (const Slot& slot = slots_[tick % capacity]; slot.tick == tick) {
    last_ = slot.controls;
    last_tick_ = tick;
  } else {
    last_ = last_.decayed();
  }
  return last_;
}

}  // namespace hairpin::race_instance
