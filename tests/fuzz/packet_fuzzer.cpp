// The first byte says which reader gets the rest. Messages are given unsealed too, since a peer
// that has the keys is trusted no more than a stranger.

#include "core/track/track_folder.hpp"
#include "core/wire/arrival_message.hpp"
#include "core/wire/handshake.hpp"
#include "core/wire/input_message.hpp"
#include "core/wire/snapshot.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace hairpin::test {
namespace {

enum class Reader : char { hello, welcome, sealed, inputs, snapshots, facts, arrival };

race::Settings four_cars(const track::Track& track) {
  race::Settings settings = race::settings_for(track, "ring", 1);
  settings.cars = {catalogue::load_car("gt")};
  for (int racer = 0; racer < 4; ++racer) {
    settings.enter({});
  }
  return settings;
}

struct Peers {
  Bytes key = Bytes(wire::key_bytes, 'k');
  wire::Caller caller{wire::invite("race", 1, 100, key)};
  std::shared_ptr<const track::Track> track = track::load_track(fuzz_fixture("track-v1")).track;
  race::Race race{track, four_cars(*track)};
  const Cloned<physics::Body> on_the_grid = race.body(0);

  wire::Channel channel() const { return {7, key, key}; }
};

Peers& peers() {
  static Peers made;
  return made;
}

/// Each after its length.
Bytes some_snapshots(race::Race& race) {
  wire::SnapshotSource source(race);
  wire::SnapshotWriter writer(source);
  car::Controls flat_out;
  flat_out.set_throttle(1);
  std::vector<Bytes> messages(3);
  for (std::uint32_t number = 1; number <= messages.size(); ++number) {
    for (int tick = 0; tick < 70; ++tick) {
      source.add(race.step(std::vector<race::Input>(4, {flat_out})));
    }
    source.capture(race);
    writer.write(race, {wire::Phase::running, race.tick(), race.last_tick()}, messages[number - 1]);
    writer.acknowledge(number);
  }
  return to_bytes(messages);
}

/// As a client would take them in.
void read_snapshots(ByteView input, race::Race& race) {
  wire::SnapshotReader reader;
  for (const Bytes& message : from_bytes<std::vector<Bytes>>(input)) {
    if (const auto snapshot = reader.read(message, race)) {
      race.set_tick(snapshot->header.tick);
      race.set_body(snapshot->header.racer, *snapshot->body);
      race.set_standing(snapshot->header.racer, snapshot->standing);
      for (const wire::OtherRacer& other : snapshot->others) {
        race.set_body(other.racer, *other.body);
      }
      race.predict(std::vector<race::Input>(4, {snapshot->body->controls()}));
    }
  }
}

/// Any figures must make a scene that can be stepped.
void predict_with_facts(ByteView input) {
  static const auto shed = track::load_track(fuzz_fixture("track-v2")).track;
  race::Settings settings = race::settings_for(*shed, "shed", 1);
  settings.cars = {catalogue::load_car("buggy")};
  settings.enter({});
  settings.enter({});
  race::Race race(shed, settings);
  race::Scene scene = race.scene();
  wire::BitReader read(input);
  for (const auto& [number, fact] : wire::read_facts(scene, read)) {
    scene.set_fact(number, fact);
  }
  race.set_scene(scene);
  for (int tick = 0; tick < 5; ++tick) {
    race.predict(std::vector<race::Input>(2));
  }
}

}  // namespace

std::vector<Bytes> fuzz_seeds() {
  Peers& both = peers();
  Bytes inputs;
  wire::write_inputs({5, 3, {}}, inputs);
  Bytes sealed;
  both.channel().seal(inputs, sealed);
  Bytes arrival;
  wire::write_arrival(1, {"Late"}, arrival);
  return {to_bytes(Reader::arrival) + arrival,
          to_bytes(Reader::hello) + both.caller.hello(),
          to_bytes(Reader::welcome) +
              wire::welcome(wire::read_hello(both.caller.hello(), both.key, 0).value(), 7).packet,
          to_bytes(Reader::sealed) + sealed,
          to_bytes(Reader::inputs) + inputs,
          to_bytes(Reader::snapshots) + some_snapshots(both.race),
          to_bytes(Reader::facts) + "\x37" + Bytes(12, 'U') + Bytes(4, '\0')};
}

void fuzz(ByteView input) {
  Peers& both = peers();
  ByteReader read(input);
  Bytes message;
  switch (read.read<Reader>()) {
    case Reader::hello:
      wire::read_hello(read.rest(), both.key, 0);
      break;
    case Reader::welcome:
      both.caller.accept(read.rest());
      break;
    case Reader::sealed:
      both.channel().open(read.rest(), message);
      break;
    case Reader::inputs:
      wire::read_inputs(read.rest());
      break;
    case Reader::snapshots:
      for (int racer = 0; racer < both.race.racer_count(); ++racer) {
        both.race.set_body(racer, *both.on_the_grid);
        both.race.set_standing(racer, {});
      }
      read_snapshots(read.rest(), both.race);
      break;
    case Reader::arrival:
      wire::read_arrival(read.rest());
      break;
    case Reader::facts:
      predict_with_facts(read.rest());
      break;
  }
}

}  // namespace hairpin::test
