#include "core/replay/input_run.hpp"

namespace hairpin::replay {
namespace {

std::vector<race::Input> read_list(ByteReader& read, std::size_t control_bytes) {
  // Grown one by one, so that a false count runs out of input before it runs out of memory.
  std::vector<race::Input> inputs;
  for (auto count = read.read<std::uint32_t>(); count > 0; --count) {
    inputs.push_back({physics::PackedControls::read(read, control_bytes), read.read<bool>()});
  }
  return inputs;
}

}  // namespace

Bytes write_inputs(const InputRun& run, std::size_t control_bytes) {
  Bytes bytes = to_bytes(run.first_tick, static_cast<std::uint8_t>(control_bytes),
                         static_cast<std::uint32_t>(run.inputs.size()));
  ByteWriter write(bytes);
  for (const race::Input& input : run.inputs) {
    input.controls.write(write, control_bytes);
    write(input.by_ai);
  }
  return bytes;
}

InputRun read_inputs(ByteView contents) {
  ByteReader read(contents);
  const auto first_tick = read.read<std::int32_t>();
  const std::size_t control_bytes = read.read<std::uint8_t>();
  return {first_tick, read_list(read, control_bytes)};
}

}  // namespace hairpin::replay
