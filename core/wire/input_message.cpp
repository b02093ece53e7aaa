#include "core/wire/input_message.hpp"

namespace hairpin::wire {
namespace {

constexpr std::int32_t latest_tick = 1 << 30;

void transfer_heading(auto& inputs, auto&& visit) {
  visit(inputs.newest_snapshot, inputs.follow, inputs.seats_known, inputs.hurry, inputs.first_tick,
        inputs.count);
  if (inputs.first_tick < 0 || inputs.first_tick > latest_tick ||
      inputs.count > max_inputs_in_message) {
    throw Error("the inputs are out of range");
  }
}

}  // namespace

void write_inputs(const InputMessage& inputs, Bytes& message) {
  message.clear();
  ByteWriter write(message);
  transfer_heading(inputs, write);
  // Zeros at the end of all the controls are left off, so small controls make small packets.
  const auto given = std::span(inputs.controls).first(inputs.count);
  std::size_t length = 0;
  for (const physics::PackedControls& controls : given) {
    length = std::max(length, controls.length());
  }
  write(static_cast<std::uint8_t>(length));
  for (const physics::PackedControls& controls : given) {
    controls.write(write, length);
  }
}

InputMessage read_inputs(ByteView message) {
  InputMessage inputs;
  ByteReader read(message);
  transfer_heading(inputs, read);
  const std::size_t length = read.read<std::uint8_t>();
  for (int i = 0; i < inputs.count; ++i) {
    inputs.controls[i] = physics::PackedControls::read(read, length);
  }
  return inputs;
}

}  // namespace hairpin::wire
