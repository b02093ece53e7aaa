#include "core/base/digest.hpp"
#include "core/base/random.hpp"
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
  EXPECT_EQ(wire::read_inputs(to_bytes(9, std::uint8_t{1}, pedals(1))).controls[0], pedals(1));
  EXPECT_THROW(wire::read_inputs(to_bytes(9, std::uint8_t{2}, pedals(1))), Error);
  EXPECT_THROW(wire::read_inputs(to_bytes(9, std::uint8_t{200}) + Bytes(1000, 'a')), Error);
  EXPECT_THROW(wire::read_inputs(to_bytes(-1, std::uint8_t{0})), Error);
  EXPECT_THROW(wire::read_inputs(to_bytes(INT32_MAX, std::uint8_t{0})), Error);
}

TEST(Snapshot, AFullGridFitsInAPacketAndNobodyIsLeftOutForLong) {
  GreenRace race(shipped_track("larch-valley"), rules::max_racers);
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    race.start_at(racer, 130 * static_cast<float>(racer), 0, 60);
  }
  race.hold(pedals(1, 0, 0.5F), 20);
  wire::SnapshotWriter writer(3);
  std::set<int> seen;
  Bytes message;
  for (int round = 0; round < 10; ++round) {
    writer.write(race, {wire::Phase::running, race.tick(), race.last_tick(), 0}, message);
    ASSERT_LT(message.size() + wire::seal_overhead, 1200);
    const wire::Snapshot snapshot = wire::read_snapshot(message, race);
    ASSERT_EQ(to_bytes(snapshot.car), to_bytes(race.car(3)));
    for (const wire::OtherRacer& other : snapshot.others) {
      seen.insert(other.racer);
      ASSERT_LT(glm::distance(other.car.pose.position, race.car(other.racer).pose.position),
                0.005F);
      ASSERT_LT(glm::distance(other.car.pose.forward(), race.car(other.racer).pose.forward()),
                0.002F);
      ASSERT_EQ(other.position, race.standing(other.racer).position);
    }
  }
  EXPECT_EQ(seen.size(), rules::max_racers - 1);
}

}  // namespace
}  // namespace hairpin::test
