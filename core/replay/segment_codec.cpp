#include "core/replay/segment_codec.hpp"

#include "core/replay/block_coder.hpp"

namespace hairpin::replay {
namespace {

constexpr int max_segment_frames = max_segment_ticks / ticks_per_frame + 1;

int ticks_covered(int input_ticks, int frames) {
  return std::max(input_ticks, frames * ticks_per_frame);
}

void require_well_formed(bool is_well_formed) {
  if (!is_well_formed) {
    throw Error("a segment is malformed");
  }
}

int read_count(ByteReader& read, std::size_t most) {
  const int count = read.varint();
  require_well_formed(count >= 0 && std::cmp_less_equal(count, most));
  return count;
}

void write_counted(Bytes& out, ByteView bytes) {
  ByteWriter(out).varint(static_cast<int>(bytes.size()));
  out += bytes;
}

ByteView read_counted(ByteReader& read) {
  return read.take(read_count(read, read.rest().size()));
}

void write_events(const std::vector<race::RaceEvent>& events, ByteWriter& write) {
  write.varint(static_cast<int>(events.size()));
  for (const race::RaceEvent& event : events) {
    write.varint(event.tick);
    write(event.kind, event.racer);
    write.varint(event.value);
  }
}

std::vector<race::RaceEvent> read_events(ByteReader& read) {
  std::vector<race::RaceEvent> events(read_count(read, read.rest().size() / 4));
  for (race::RaceEvent& event : events) {
    event = {read.varint(), read.read<race::EventKind>(), read.read<std::uint8_t>(), read.varint()};
  }
  return events;
}

/// Racer by racer, the lengths of the stretches that a player and the AI drove in turn.
void write_drivers(const std::vector<race::Input>& inputs, std::size_t racers, ByteWriter& write) {
  bool by_ai = false;
  int length = 0;
  for (std::size_t racer = 0; racer < racers; ++racer) {
    for (std::size_t i = racer; i < inputs.size(); i += racers, ++length) {
      if (inputs[i].by_ai != by_ai) {
        write.varint(std::exchange(length, 0));
        by_ai = !by_ai;
      }
    }
  }
  write.varint(length);
}

void read_drivers(ByteReader& read, std::size_t racers, std::vector<race::Input>& inputs) {
  bool by_ai = false;
  int left = read_count(read, inputs.size());
  for (std::size_t racer = 0; racer < racers; ++racer) {
    for (std::size_t i = racer; i < inputs.size(); i += racers, --left) {
      while (left == 0) {
        left = read_count(read, inputs.size());
        by_ai = !by_ai;
      }
      inputs[i].by_ai = by_ai;
    }
  }
}

void write_changes(const std::vector<Change>& changes, ByteWriter& write) {
  if (!changes.empty()) {
    write(static_cast<std::uint8_t>(std::tuple_size_v<race::Fact>));
  }
  for (const Change& change : changes) {
    write.varint(change.tick);
    write.varint(change.to.number);
    for (const std::int32_t figure : change.to.fact) {
      write.varint(figure);
    }
  }
}

/// Reads to the end. A later release's facts may have more figures.
std::vector<Change> read_changes(ByteReader& read) {
  std::vector<Change> changes;
  const std::size_t figures = read.rest().empty() ? 0 : read.read<std::uint8_t>();
  while (!read.rest().empty()) {
    require_well_formed(figures >= std::tuple_size_v<race::Fact>);
    Change& change = changes.emplace_back(Change{read.varint(), {read.varint(), {}}});
    for (std::size_t i = 0; i < figures; ++i) {
      if (const std::int32_t figure = read.varint(); i < change.to.fact.size()) {
        change.to.fact[i] = figure;
      }
    }
  }
  return changes;
}

/// The controls of the step that led to a frame. Hands off, if the segment does not have them.
physics::PackedControls controls_before(const InputRun& run, int tick, std::size_t racers,
                                        std::size_t racer) {
  const std::size_t step = tick - 1 - run.first_tick;
  return tick > run.first_tick && step < run.inputs.size() / racers
             ? run.inputs[step * racers + racer].controls
             : physics::PackedControls();
}

void code_controls(auto& coder, BlockCoder& block, std::size_t racers, InputRun& run) {
  for (std::span rest(run.inputs); !rest.empty(); rest = rest.subspan(racers)) {
    for (std::size_t racer = 0; racer < racers; ++racer) {
      block.code_controls(coder, racer, run.control_bytes, rest[racer].controls);
    }
  }
}

/// The controls come first, since they tell much about the samples.
Bytes encode_details(const Segment& segment, BlockCoder& block, std::size_t racers) {
  RangeEncoder coder;
  InputRun run = segment.run;
  code_controls(coder, block, racers, run);
  for (const Frame& frame : segment.motion.frames) {
    for (std::size_t racer = 0; racer < racers; ++racer) {
      Readings readings = rounded(to_readings(frame.racers[racer]), segment.precision);
      block.code_sample(coder, racer, controls_before(run, frame.tick, racers, racer), readings);
    }
  }
  return std::move(coder).finish();
}

void decode_details(ByteView bytes, BlockCoder& block, std::size_t racers, Segment& segment) {
  RangeDecoder coder(bytes);
  code_controls(coder, block, racers, segment.run);
  for (Frame& frame : segment.motion.frames) {
    frame.racers.reserve(racers);
    for (std::size_t racer = 0; racer < racers; ++racer) {
      Readings readings{};
      block.code_sample(coder, racer, controls_before(segment.run, frame.tick, racers, racer),
                        readings);
      frame.racers.push_back(from_readings(readings));
    }
  }
}

/// Version 1 has each racer's channels one after another, as differences from a steady rate.
void read_samples_v1(ByteReader& read, int racers, std::vector<Frame>& frames) {
  std::vector<Readings> readings(frames.size());
  for (int racer = 0; racer < racers; ++racer) {
    for (std::size_t channel = 0; channel < std::tuple_size_v<Readings>; ++channel) {
      std::uint32_t value = 0;  // Unsigned, so that overflow is defined.
      std::uint32_t rate = 0;
      for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        (frame == 0 ? value : rate) += read.varint();
        value += rate;
        readings[frame][channel] = static_cast<std::int32_t>(value);
      }
    }
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
      frames[frame].racers.push_back(from_readings(readings[frame]));
    }
  }
}

bool can_be_stored(const Segment& segment, int racers) {
  const std::vector<Frame>& frames = segment.motion.frames;
  const auto inputs = std::ssize(segment.run.inputs);
  const auto is_uneven = [](const Frame& one, const Frame& next) {
    return next.tick != one.tick + ticks_per_frame;
  };
  const auto is_whole = [&](const Frame& frame) {
    return std::ssize(frame.racers) == racers && frame.tick >= 0 && frame.tick <= max_tick;
  };
  return inputs % racers == 0 && inputs / racers <= max_segment_ticks &&
         segment.run.control_bytes <= sizeof(physics::PackedControls) &&
         frames.size() <= max_segment_frames && std::ranges::all_of(frames, is_whole) &&
         std::ranges::adjacent_find(frames, is_uneven) == frames.end();
}

}  // namespace

Bytes SegmentEncoder::encode(const Segment& segment) {
  if (!can_be_stored(segment, racers_)) {
    throw Error("The segment cannot be stored: it is too long, or its frames are uneven.");
  }
  const Motion& motion = segment.motion;
  const int ticks = static_cast<int>(segment.run.inputs.size()) / racers_;
  const auto frames = static_cast<int>(motion.frames.size());
  const bool begins_block = !block_ || !block_->takes(segment.precision);
  if (begins_block) {
    block_ = std::make_shared<BlockCoder>(racers_, segment.precision);
  }
  block_->add_segment(ticks_covered(ticks, frames));

  Bytes contents;
  ByteWriter write(contents);
  write(begins_block, segment.precision, segment.run.control_bytes);
  write.varint(segment.run.first_tick);
  write.varint(ticks);
  write.varint(frames == 0 ? 0 : motion.frames.front().tick);
  write.varint(frames);
  write_events(motion.events, write);
  write_drivers(segment.run.inputs, racers_, write);
  write_counted(contents, segment.checksum);
  write_counted(contents, encode_details(segment, *block_, racers_));
  write_changes(motion.changes, write);
  return contents;
}

Segment SegmentDecoder::decode(ByteView contents) {
  ByteReader read(contents);
  Segment segment;
  InputRun& run = segment.run;
  read(began_block_, segment.precision, run.control_bytes);
  require_well_formed(run.control_bytes <= sizeof(physics::PackedControls) &&
                      segment.precision <= Precision::coarse &&
                      (began_block_ || (block_ && block_->takes(segment.precision))));
  run.first_tick = read_count(read, max_tick);
  const int ticks = read_count(read, max_segment_ticks);
  if (ticks > 0) {
    require_well_formed(run.first_tick >= std::exchange(next_input_tick_, run.first_tick + ticks));
  }
  const int first_frame_tick = read.varint();
  const int frames = read.varint();
  segment.motion.frames = next_frames(first_frame_tick, frames, max_segment_frames);
  if (began_block_) {
    block_ = std::make_shared<BlockCoder>(racers_, segment.precision);
  }
  block_->add_segment(ticks_covered(ticks, frames));

  segment.motion.events = read_events(read);
  run.inputs.resize(static_cast<std::size_t>(ticks) * racers_);
  read_drivers(read, racers_, run.inputs);
  segment.checksum = read_counted(read);
  const ByteView details = read_counted(read);
  segment.motion.changes = read_changes(read);
  if (detail_ == Detail::all) {
    decode_details(details, *block_, racers_, segment);
  }
  return segment;
}

Segment SegmentDecoder::decode_v1(ByteView contents) {
  constexpr int most_frames = 6000;
  ByteReader read(contents);
  Segment segment;
  Motion& motion = segment.motion;
  read(motion.events);
  const auto first_tick = read.read<std::int32_t>();
  require_well_formed(read.read<std::uint8_t>() == ticks_per_frame);
  require_well_formed(read.read<std::uint8_t>() == std::tuple_size_v<Readings>);
  motion.frames = next_frames(first_tick, read.read<std::uint16_t>(), most_frames);
  read_samples_v1(read, racers_, motion.frames);
  motion.changes = read_changes(read);
  began_block_ = true;
  return segment;
}

std::vector<Frame> SegmentDecoder::next_frames(int first_tick, int count, int most) {
  require_well_formed(count == 0 || (count > 0 && count <= most && first_tick <= max_tick &&
                                     first_tick >= last_frame_tick_ + ticks_per_frame));
  std::vector<Frame> frames(count);
  for (int i = 0; i < count; ++i) {
    frames[i].tick = last_frame_tick_ = first_tick + i * ticks_per_frame;
  }
  return frames;
}

}  // namespace hairpin::replay
