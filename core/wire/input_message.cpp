#include "core/wire/input_message.hpp"

namespace hairpin::wire {
namespace {

constexpr std::int32_t latest_tick = 1 << 30;

void transfer_inputs(auto& inputs, auto&& visit) {
  visit(inputs.newest_snapshot, inputs.follow, inputs.first_tick, inputs.count);
  if (inputs.first_tick < 0 || inputs.first_tick > latest_tick ||
      inputs.count > max_inputs_in_message) {
    throw Error("the inputs are out of range");
  }
  for (int i = 0; i < inputs.count; ++i) {
    visit(inputs.controls[i]);
  }
}

}  // namespace

void write_inputs(const InputMessage& inputs, Bytes& message) {
  message.clear();
  transfer_inputs(inputs, ByteWriter(message));
}

InputMessage read_inputs(ByteView message) {
  InputMessage inputs;
  transfer_inputs(inputs, ByteReader(message));
  return inputs;
}

}  // namespace hairpin::wire
