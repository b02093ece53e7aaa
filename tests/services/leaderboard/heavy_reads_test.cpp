#include "services/leaderboard/heavy_reads.hpp"

#include <thread>

#include "core/base/digest.hpp"
#include "core/track/track_folder.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/tracks.hpp"
#include "tests/support/stores.hpp"

namespace hairpin::test {
namespace {

void wait_until_waiting(const leaderboard::ReadQueue& queue, int count) {
  while (queue.waiting() != count) {
    std::this_thread::yield();
  }
}

TEST(ReadQueue, RunsAFewInOrderAndRefusesWhenItIsFull) {
  leaderboard::ReadQueue queue({.running = 2, .bytes = 100, .waiting = 2});
  std::vector<std::string> order;
  {
    std::shared_ptr<void> running = queue.wait_for_turn(10);
    const auto read = [&](const std::string& name, std::size_t bytes) {
      const auto turn = queue.wait_for_turn(bytes);
      order.push_back(name);
    };
    const std::jthread large(read, "too large to share", 500);
    wait_until_waiting(queue, 1);
    const std::jthread small(read, "small, but later", 1);
    wait_until_waiting(queue, 2);
    EXPECT_THAT(error_of([&] { read("one too many", 1); }), HasSubstr("busy"));
    running.reset();
  }
  EXPECT_THAT(order, ElementsAre("too large to share", "small, but later"));

  std::shared_ptr<void> first = queue.wait_for_turn();
  const auto second = queue.wait_for_turn();
  const std::jthread third([&] { const auto turn = queue.wait_for_turn(); });
  wait_until_waiting(queue, 1);
  first.reset();
}

TEST(LruCache, DropsWhatWasUsedLongestAgo) {
  struct TenBytes {
    static std::size_t bytes() { return 10; }
  };
  leaderboard::LruCache<TenBytes> cache(25);
  std::string made;
  for (const char key : std::string("abacab")) {
    cache.get({key}, [&] {
      made += key;
      return TenBytes();
    });
  }
  EXPECT_EQ(made, "abcb");
}

class Reading : public WithStores {
 protected:
  /// As the race "race", on the track that the replay holds.
  replay::Replay store_replay(const std::string& name) {
    const Bytes file = read_file(fixture(name));
    replay::Replay whole = replay::read_replay(file, name);
    leaderboard::PackedTrack packed{leaderboard::summary_of(whole.track()), whole.track_package()};
    packed.summary.set_name("track");
    leaderboard::store_track(database, packed);
    v1::FinishedRace finished;
    finished.mutable_race()->set_id("race");
    finished.mutable_race()->set_track_hash(packed.summary.hash());
    finished.mutable_race()->set_event(whole.settings.event);
    finished.set_recording(file);
    leaderboard::store_race(database, finished, false);
    return whole;
  }

  leaderboard::HeavyReads reads{database};
};

TEST_F(Reading, ALapDoesNotReadTheTrackAgainOrOutliveItsReplay) {
  store_replay("circuit.replay");
  v1::GetLapRequest request;
  request.set_race_id("race");
  request.set_lap(1);
  const std::string lap = reads.lap(request).SerializeAsString();
  database.query("UPDATE tracks SET package = ''");
  EXPECT_EQ(reads.lap(request).SerializeAsString(), lap);
  database.query("UPDATE recordings SET recording = recording || ''");
  EXPECT_EQ(reads.lap(request).SerializeAsString(), lap);
  database.query("DELETE FROM recordings");
  EXPECT_THAT(error_of([&] { reads.lap(request); }), HasSubstr("no longer kept"));
}

TEST_F(Reading, MotionInOpenCountryIsThatOfTheWholeReplay) {
  const replay::Replay whole = store_replay("arena.replay");
  v1::GetMotionRequest request;
  request.set_race_id("race");
  const v1::GetMotionResponse motion = reads.motion(request);
  std::vector<float> speeds;
  whole.for_each_frame(whole.green_tick, replay::max_tick, [&](const replay::Frame& frame) {
    speeds.push_back(frame.racers[1].speed);
  });
  EXPECT_THAT(motion.racers(1).speed_mps(), testing::ElementsAreArray(speeds));
  EXPECT_EQ(motion.outline().start_line_size(), 4);
}

TEST_F(Reading, AnOutlineInOpenCountryHasItsCheckpointsAndWhatStandsOnTheLand) {
  const std::filesystem::path folder = track::find_track("wasteland");
  const leaderboard::TrackMap map = leaderboard::map_of(track::read_track_files(folder), {});
  EXPECT_EQ(map.event.gates, track::load_track(folder).track->events.front().gates);
  EXPECT_EQ(map.outline.checkpoints_size(), 3 * map.event.checkpoints.size());
  EXPECT_GT(map.outline.obstacles_size(), 0);
}

TEST_F(Reading, ALongRecordingIsStoredWhole) {
  store_replay("circuit.replay");
  const Bytes recording = secure_random(9 * mebibyte + 7);
  database.transact([&](services::Transaction& transaction) {
    transaction.query("DELETE FROM recordings");
    leaderboard::insert_recording(transaction, "race", recording);
  });
  EXPECT_TRUE(leaderboard::read_whole(leaderboard::open_recording(database, "race").value()) ==
              recording);
}

TEST_F(Reading, AFileIsReadInSlicesThatNeverMixTwoVersions) {
  leaderboard::PackedTrack packed{{}, secure_random(2 * mebibyte + 7)};
  packed.summary.set_hash("hash");
  const auto store = [&](services::Transaction& transaction) {
    leaderboard::store_track(transaction, packed);
  };
  database.transact(store);
  const leaderboard::StoredFile file = leaderboard::open_package(database, "hash");
  EXPECT_TRUE(leaderboard::read_whole(file) == packed.package);
  packed.package.front() ^= 1;
  database.transact(store);
  EXPECT_THAT(error_of([&] { file.read(0, 1); }), HasSubstr("changed"));
}

}  // namespace
}  // namespace hairpin::test
