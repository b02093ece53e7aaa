#include "core/wire/input_message.hpp"

namespace hairpin::wire {
namespace {

constexpr std::int32_t latest_tick = 1 << 30;

void transfer_inputs(auto& inputs, auto&& visit) {
  visit(inputs.newest_snapshot, inputs.follow, inputs.hurry, inputs.first_tick, inputs.count);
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
  ByteWriter write(message);
  transfer_inputs(inputs, write);
  const auto given = std::span(inputs.controls).first(inputs.count);
  if (std::ranges::count(given, sim::SwordOrder(), &sim::Controls::sword) < inputs.count) {
    std::ranges::for_each(given, write, &sim::Controls::sword);
  }
}

InputMessage read_inputs(ByteView message) {
  InputMessage inputs;
  ByteReader read(message);
  transfer_inputs(inputs, read);
  for (int i = 0; i < inputs.count && !read.rest().empty(); ++i) {
    read(inputs.controls[i].sword);
  }
  return inputs;
}

}  // namespace hairpin::wire
