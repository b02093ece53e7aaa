#include "core/replay/segment_writer.hpp"

#include "core/base/digest.hpp"

namespace hairpin::replay {
namespace {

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
          std::clamp(standing.laps + (standing.finished() ? 0 : 1), 1, race.settings().lap_limit()),
          standing.position,
          standing.out()};
}

Bytes checksum_of(const RawSegment& raw, ByteView last_checksum) {
  Bytes summed(last_checksum);
  ByteWriter write(summed);
  write(raw.run.first_tick, raw.run.control_bytes,
        static_cast<std::uint32_t>(raw.run.inputs.size()));
  for (const race::Input& input : raw.run.inputs) {
    input.controls.write(write, raw.run.control_bytes);
    write(input.by_ai);
  }
  return digest(summed + raw.state).substr(0, 16);
}

}  // namespace

Segment seal(const RawSegment& raw, ByteView last_checksum, Precision precision) {
  Segment segment{
      {{}, raw.events, raw.changes}, raw.run, checksum_of(raw, last_checksum), precision};
  int tick = raw.first_frame_tick;
  for (std::span rest(raw.readings); !rest.empty(); rest = rest.subspan(raw.racers)) {
    Frame& frame = segment.motion.frames.emplace_back(Frame{tick, std::vector<Sample>(raw.racers)});
    std::ranges::transform(
        rest.first(raw.racers), frame.racers.begin(),
        [&](const Readings& readings) { return from_readings(rounded(readings, precision)); });
    tick += ticks_per_frame;
  }
  return segment;
}

RawSegment::RawSegment(const race::Race& race) : state(race.save()) {
  const std::size_t room = static_cast<std::size_t>(race.racer_count()) *
                           (ticks_per_segment + physics::ticks_per_second);
  run.inputs.reserve(room);
  events.reserve(room / 16);
  readings.reserve(room / ticks_per_frame);
  changes.reserve(room / 16 + 4 * race.scene().props.size() +
                  (race.mode().is_close_quarters ? 2 * room : 0));
}

SegmentWriter::SegmentWriter(const race::Race& race) : raw_(race) {
  raw_.run.first_tick = race.tick();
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
    raw_.readings.push_back(to_readings(sample_of(race, racer)));
  }
}

void SegmentWriter::cut(const race::Race& race, RawSegment& out) {
  add_changes(race);  // So that a writer that carries on from here has missed none.
  raw_.racers = race.racer_count();
  raw_.run.control_bytes = static_cast<std::uint8_t>(race.control_scheme().bytes);
  race.save(raw_.state);
  std::swap(raw_, out);
  raw_.run.first_tick = race.tick();
  raw_.run.inputs.clear();
  raw_.events.clear();
  raw_.readings.clear();
  raw_.changes.clear();
}

}  // namespace hairpin::replay
