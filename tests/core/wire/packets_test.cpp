#include "core/base/digest.hpp"
#include "core/maths/random.hpp"
#include "core/wire/handshake.hpp"
#include "core/wire/input_message.hpp"
#include "core/wire/snapshot.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

class Handshake : public testing::Test {
 protected:
  Bytes key = secure_random(wire::key_bytes);
  wire::Invitation invitation = wire::invite("race", 5, 100, key);
  wire::Caller caller{invitation};
  wire::Welcome welcome = wire::welcome(wire::read_hello(caller.hello(), key, 99).value(), 7);
  wire::Channel client = caller.accept(welcome.packet).value();
  Bytes packet;
  Bytes message;
};

/// Every shorter copy, and every copy with one byte changed.
std::vector<Bytes> mutilations(const Bytes& packet) {
  std::vector<Bytes> all;
  for (std::size_t i = 0; i < packet.size(); ++i) {
    all.push_back(packet.substr(0, i));
    all.emplace_back(packet)[i] ^= 1;
  }
  return all;
}

TEST_F(Handshake, GivesAPrivateChannelEachWay) {
  client.seal("left a bit", packet);
  EXPECT_EQ(packet.find("left"), Bytes::npos);
  EXPECT_FALSE(client.open(packet, message)) << "A packet must not be good when reflected.";
  ASSERT_TRUE(welcome.channel.open(packet, message));
  EXPECT_EQ(message, "left a bit");
  EXPECT_LT(welcome.packet.size(), caller.hello().size());
}

TEST_F(Handshake, NeedsAFreshTokenOfThisInstanceAndItsSecret) {
  EXPECT_EQ(wire::read_hello(caller.hello(), key, 99)->token.seat, 5);
  EXPECT_FALSE(wire::read_hello(caller.hello(), key, 100));
  EXPECT_FALSE(wire::read_hello(caller.hello(), secure_random(wire::key_bytes), 0));
  EXPECT_FALSE(wire::read_hello(
      wire::Caller({invitation.token, secure_random(wire::key_bytes)}).hello(), key, 0));
}

TEST_F(Handshake, EachConnectionHasKeysOfItsOwn) {
  wire::Welcome again = wire::welcome(wire::read_hello(caller.hello(), key, 0).value(), 7);
  client.seal("a", packet);
  EXPECT_FALSE(again.channel.open(packet, message));
  EXPECT_FALSE(wire::Caller(invitation).accept(welcome.packet));
}

TEST_F(Handshake, NoByteOfAnyPacketCanBeChangedOrCut) {
  client.seal("controls", packet);
  for (const Bytes& bad : mutilations(caller.hello())) {
    ASSERT_FALSE(wire::read_hello(bad, key, 0));
  }
  for (const Bytes& bad : mutilations(welcome.packet)) {
    ASSERT_FALSE(caller.accept(bad));
  }
  for (const Bytes& bad : mutilations(packet)) {
    ASSERT_FALSE(welcome.channel.open(bad, message));
  }
  EXPECT_TRUE(welcome.channel.open(packet, message));
}

TEST_F(Handshake, PacketsOpenOnceEachInAnyOrder) {
  std::vector<Bytes> packets(1000);
  for (Bytes& each : packets) {
    client.seal("a", each);
  }
  Random random(1);
  std::set<int> opened;
  for (int step = 0; step < 3000; ++step) {
    const int index = std::min(step / 3 + random.below(60), 999);
    ASSERT_EQ(welcome.channel.open(packets[index], message), opened.insert(index).second);
  }
  for (const int index : opened) {
    ASSERT_FALSE(welcome.channel.open(packets[index], message));
  }
}

TEST(InputMessage, RefusesCountsAndTicksOutOfRange) {
  const auto read = [](const Bytes& rest) {
    return wire::read_inputs(to_bytes(0U, std::uint8_t{0}, std::uint8_t{0}, false) + rest);
  };
  constexpr std::uint8_t length = 5;
  EXPECT_EQ(read(to_bytes(9, std::uint8_t{1}, length, pedals(1))).controls[0],
            physics::pack(pedals(1)));
  const wire::InputMessage wild =
      read(to_bytes(9, std::uint8_t{1}, length, std::int16_t{32000}) + "abc");
  EXPECT_EQ(physics::unpack<car::Controls>(wild.controls[0]).steer(), 1);
  EXPECT_THROW(read(to_bytes(9, std::uint8_t{2}, length, pedals(1))), Error);
  EXPECT_THROW(read(to_bytes(9, std::uint8_t{1}, std::uint8_t{13}) + Bytes(1000, 'a')), Error);
  EXPECT_THROW(read(to_bytes(9, std::uint8_t{200}) + Bytes(1000, 'a')), Error);
  EXPECT_THROW(read(to_bytes(-1, std::uint8_t{0})), Error);
  EXPECT_THROW(read(to_bytes(INT32_MAX, std::uint8_t{0})), Error);
}

TEST(InputMessage, CarriesAnyControlsInNoMoreBytesThanTheLongestNeeds) {
  Random random(1);
  for (std::size_t length = 0; length <= sizeof(physics::PackedControls); ++length) {
    wire::InputMessage sent{7, 20, {}};
    for (physics::PackedControls& controls : std::span(sent.controls).first(sent.count)) {
      std::generate_n(controls.bytes.begin(), length,
                      [&] { return static_cast<std::uint8_t>(random.below(256)); });
    }
    Bytes message;
    wire::write_inputs(sent, message);
    EXPECT_EQ(message.size(), 13 + sent.count * length);
    EXPECT_EQ(wire::read_inputs(message).controls, sent.controls);
  }
}

TEST(Bits, AnyNumbersComeBackAsTheyWereWritten) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<std::pair<std::int32_t, unsigned>> numbers{{INT32_MIN, 0}, {INT32_MAX, 14}};
    while (numbers.size() < 60) {
      numbers.emplace_back(static_cast<std::int32_t>(random.next()) >> random.below(32),
                           random.below(15));
    }
    wire::BitWriter write;
    for (const auto& [number, order] : numbers) {
      const std::size_t before = write.size();
      write.put(~0U, 32);
      write.rewind(before);
      write.integer(number, order);
    }
    Bytes message;
    write.copy_to(message);
    wire::BitReader read(message);
    for (const auto& [number, order] : numbers) {
      ASSERT_EQ(read.integer(order), number);
    }
    ASSERT_THROW(read.get(8), Error);
  }
}

TEST(Snapshot, ThroughAnyLossAFullGridIsRightAndNobodyIsLeftOutForLong) {
  const TrackPointer track = shipped_track("larch-valley");
  race::Race race(track, settings_on(*track, 0, race::max_racers));
  ai::Field field(race);
  wire::SnapshotSource source(race);
  wire::SnapshotWriter writer(source);
  wire::SnapshotReader reader;
  std::vector<int> last_sent(race::max_racers);
  Random random(1);
  Bytes message;
  for (int round = 0; round < 700; ++round) {
    drive_until(race, field, [&] { return race.tick() == wire::ticks_per_snapshot * (round + 1); });
    source.capture(race);
    writer.write(race, {wire::Phase::running, race.tick(), race.last_tick(), 0, 0, 3}, message);
    // At first it also has every fact to tell.
    ASSERT_LT(message.size() + wire::seal_overhead, round < 30 ? 740 : 520) << round;
    // Lossy both ways, with one outage that outlasts every baseline.
    if (random.uniform() < 0.2F || (round > 300 && round < 360)) {
      std::ranges::for_each(last_sent, [](int& last) { ++last; });
      continue;
    }
    const wire::Snapshot snapshot = reader.read(message, race).value();
    ASSERT_FALSE(reader.read(message, race));
    writer.acknowledge(random.uniform() < 0.5F ? reader.newest()
                                               : static_cast<std::uint32_t>(random.next()));
    ASSERT_EQ(to_bytes(snapshot.body->as<car::Car>().state(), snapshot.standing),
              to_bytes(race.body<car::Car>(3).state(), race.standing(3)));
    last_sent[3] = round;
    for (const wire::OtherRacer& other : snapshot.others) {
      const physics::BodyState& real = race.state(other.racer);
      ASSERT_LT(glm::distance(other.body->state().pose.position, real.pose.position), 0.007F);
      ASSERT_LT(glm::distance(other.body->state().velocity, real.velocity), 0.03F);
      ASSERT_LT(glm::distance(other.body->state().pose.forward(), real.pose.forward()), 0.002F);
      ASSERT_EQ(other.position, race.standing(other.racer).position);
      last_sent[other.racer] = round;
    }
    ASSERT_LT(round - *std::ranges::min_element(last_sent), 20) << round;
  }
}

}  // namespace
}  // namespace hairpin::test
