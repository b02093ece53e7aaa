#include "core/replay/segment.hpp"

#include "core/base/digest.hpp"

namespace hairpin::replay {
namespace {

constexpr std::uint8_t channel_count = 16;
constexpr std::size_t most_frames = 6000;

/// Hands each figure of a sample to `channel`, with its steps for each unit. The order is part of
/// the format: add to the end.
void transfer_sample(auto& sample, auto channel) {
  for (int axis = 0; axis < 3; ++axis) {
    channel(sample.position[axis], 10'000);
  }
  channel(sample.rotation.w, 8192);
  channel(sample.rotation.x, 8192);
  channel(sample.rotation.y, 8192);
  channel(sample.rotation.z, 8192);
  channel(sample.speed, 1000);
  channel(sample.steer_angle, 256);
  channel(sample.throttle, 32);
  channel(sample.brake, 32);
  channel(sample.rpm, 0.05);
  channel(sample.gear, 1);
  channel(sample.lap, 1);
  channel(sample.place, 1);
  channel(sample.finished, 1);
}

Sample sample_of(const race::Race& race, int racer) {
  const physics::BodyState& state = race.state(racer);
  const physics::Gauges gauges = race.body(racer).gauges();
  const race::Standing& standing = race.standing(racer);
  return {state.pose.position,
          state.pose.rotation,
          state.speed(),
          gauges.steer_angle,
          gauges.throttle,
          gauges.brake,
          gauges.rpm,
          gauges.gear,
          std::min(race.course().laps_done(standing.progress) + 1, race.settings().laps),
          standing.position,
          standing.out()};
}

/// What a channel would read next if it kept its rate. Unsigned, so that overflow is defined.
std::uint32_t expected_reading(const std::vector<std::int32_t>& readings, std::size_t index,
                               std::size_t stride) {
  if (index < stride) {
    return 0;
  }
  const auto last = static_cast<std::uint32_t>(readings[index - stride]);
  return index < 2 * stride ? last
                            : 2 * last - static_cast<std::uint32_t>(readings[index - 2 * stride]);
}

void write_changes(const std::vector<Change>& changes, ByteWriter& write) {
  write(static_cast<std::uint8_t>(std::tuple_size_v<race::Fact>));
  for (const Change& change : changes) {
    write.varint(change.tick);
    write.varint(change.to.number);
    for (const std::int32_t figure : change.to.fact) {
      write.varint(figure);
    }
  }
}

/// A later release's facts may have more figures.
std::vector<Change> read_changes(ByteReader& read) {
  std::vector<Change> changes;
  const std::size_t figures = read.read<std::uint8_t>();
  if (figures < std::tuple_size_v<race::Fact>) {
    throw Error("its scene data is malformed");
  }
  while (!read.rest().empty()) {
    Change& change = changes.emplace_back(Change{read.varint(), {read.varint(), {}}});
    for (std::size_t i = 0; i < figures; ++i) {
      if (const std::int32_t figure = read.varint(); i < change.to.fact.size()) {
        change.to.fact[i] = figure;
      }
    }
  }
  return changes;
}

}  // namespace

RawSegment::RawSegment(const race::Race& race) : state(race.save()) {
  const std::size_t room = static_cast<std::size_t>(race.racer_count()) *
                           (ticks_per_segment + physics::ticks_per_second);
  run.inputs.reserve(room);
  events.reserve(room / 16);
  readings.reserve(room / ticks_per_frame * channel_count);
  changes.reserve(room / 16 + 4 * race.scene().props.size() +
                  (race.mode().is_close_quarters ? 2 * room : 0));
}

SegmentWriter::SegmentWriter(const race::Race& race, int first_frame_tick) : raw_(race) {
  raw_.run.first_tick = race.tick();
  raw_.first_frame_tick = first_frame_tick;
  for (int number = 0; number < race.scene().fact_count(); ++number) {
    facts_.push_back(race.scene().fact(number));
  }
  if (race.tick() == 0) {
    add_frame(race);
  }
}

void SegmentWriter::add(const race::Race& race, std::span<const race::Input> inputs,
                        std::span<const race::RaceEvent> events) {
  raw_.run.inputs.insert(raw_.run.inputs.end(), inputs.begin(), inputs.end());
  raw_.events.insert(raw_.events.end(), events.begin(), events.end());
  if (race.tick() % ticks_per_frame == 0) {
    add_frame(race);
  } else if (race.mode().is_close_quarters) {
    add_changes(race);
  }
}

void SegmentWriter::add_changes(const race::Race& race) {
  for (int number = 0; number < std::ssize(facts_); ++number) {
    if (const race::Fact fact = race.scene().fact(number); fact != facts_[number]) {
      facts_[number] = fact;
      raw_.changes.push_back({race.tick(), {number, fact}});
    }
  }
}

void SegmentWriter::add_frame(const race::Race& race) {
  add_changes(race);
  if (raw_.readings.empty()) {
    raw_.first_frame_tick = race.tick();
  }
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    const Sample sample = sample_of(race, racer);
    transfer_sample(sample, [&](double value, double steps) {
      raw_.readings.push_back(static_cast<std::int32_t>(std::llround(value * steps)));
    });
  }
}

void SegmentWriter::cut(const race::Race& race, RawSegment& out) {
  add_changes(race);  // So that a writer that carries on from here has missed none.
  raw_.racers = race.racer_count();
  raw_.control_bytes = race.control_scheme().bytes;
  race.save(raw_.state);
  std::swap(raw_, out);
  raw_.run.first_tick = race.tick();
  raw_.run.inputs.clear();
  raw_.events.clear();
  raw_.first_frame_tick = out.first_frame_tick;
  raw_.readings.clear();
  raw_.changes.clear();
}

Segment SegmentEncoder::encode(const RawSegment& raw) {
  const Bytes inputs = write_inputs(raw.run, raw.control_bytes);
  checksum_ = digest(checksum_ + inputs + raw.state);
  Segment segment{inputs + checksum_, {}};

  const std::vector<std::int32_t>& readings = raw.readings;
  const std::size_t stride = static_cast<std::size_t>(raw.racers) * channel_count;
  ByteWriter write(segment.motion);
  write(raw.events, raw.first_frame_tick, std::uint8_t{ticks_per_frame}, channel_count,
        static_cast<std::uint16_t>(readings.size() / stride));
  // Channel by channel, so that like numbers lie together for the compressor.
  for (std::size_t column = 0; column < stride; ++column) {
    for (std::size_t i = column; i < readings.size(); i += stride) {
      write.varint(static_cast<std::int32_t>(readings[i] - expected_reading(readings, i, stride)));
    }
  }
  if (!raw.changes.empty()) {
    write_changes(raw.changes, write);
  }
  return segment;
}

std::vector<race::RaceEvent> read_events(ByteView contents) {
  return ByteReader(contents).read<std::vector<race::RaceEvent>>();
}

Motion read_motion(ByteView contents, int racers) {
  ByteReader read(contents);
  Motion motion;
  read(motion.events);
  const auto first_tick = read.read<std::int32_t>();
  const int interval = read.read<std::uint8_t>();
  const std::size_t channels = read.read<std::uint8_t>();
  const std::size_t frames = read.read<std::uint16_t>();
  const std::size_t stride = channels * racers;
  if (channels < channel_count || frames > most_frames || frames * stride > read.rest().size() ||
      first_tick < 0 || first_tick > 1 << 30) {
    throw Error("its motion data is malformed");
  }
  std::vector<std::int32_t> readings(frames * stride);
  for (std::size_t column = 0; column < stride; ++column) {
    for (std::size_t i = column; i < readings.size(); i += stride) {
      readings[i] =
          static_cast<std::int32_t>(read.varint() + expected_reading(readings, i, stride));
    }
  }
  for (std::size_t start = 0; start < readings.size(); start += stride) {
    const int tick = first_tick + interval * static_cast<int>(motion.frames.size());
    Frame& frame = motion.frames.emplace_back(Frame{tick, std::vector<Sample>(racers)});
    for (int racer = 0; racer < racers; ++racer) {
      std::size_t next = start + racer * channels;
      transfer_sample(frame.racers[racer], [&]<class T>(T& value, double steps) {
        value = static_cast<T>(readings[next++] / steps);
      });
    }
  }
  if (!read.rest().empty()) {
    motion.changes = read_changes(read);
  }
  return motion;
}

}  // namespace hairpin::replay
