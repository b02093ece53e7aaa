#include "services/matchmaking/failover.hpp"

#include <thread>

#include "services/matchmaking/running_races.hpp"
#include "services/race_instance/checkpoint_store.hpp"
#include "tests/services/matchmaking/stand_in_instance.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/stores.hpp"

namespace hairpin::test {
namespace {

using namespace std::chrono_literals;

/// Two instances' checkpoint stores with the same race, as when one was only paused.
class Fencing : public WithStores {
 protected:
  Fencing() {
    stored.mutable_request()->set_race_id("race");
    stored.mutable_request()->add_players()->set_id("ada");
    result.mutable_race()->set_id("race");
    old.add(stored, 0, 0, old_race.host.recorder_of("race"));
    old.sync();
  }

  void watch_for(std::chrono::milliseconds time) {
    for (const auto end = std::chrono::steady_clock::now() + time;
         std::chrono::steady_clock::now() < end;) {
      failover.note_redis_alive();
      failover.move_stranded_races();
      std::this_thread::sleep_for(20ms);
    }
  }

  v1::StoredRace stored;
  v1::FinishedRace result;
  const services::RpcClient<v1::Leaderboard> never_called{"The leaderboard", "127.0.0.1:0", ""};
  race_instance::ResultReporter reporter{redis, never_called};
  SimulatedRace old_race{0, 1};
  SimulatedRace new_race{0, 1};
  race_instance::CheckpointStore old{redis, reporter, {"old", "old:1", "main"}};
  race_instance::CheckpointStore next{redis, reporter, {"new", "new:1", "main"}};
  matchmaking::Failover failover{redis, cluster_secret, 1h};
};

TEST_F(Fencing, NoRaceMovesForOneLeaseAfterRedisHasRestarted) {
  StandInInstance instance(redis, 9);
  watch_for(services::race_lease + 200ms);
  ASSERT_EQ(failover.races_moved(), 1);
  redis.command({"ZADD", "race_leases", "0", "race"});
  redis.command({"DEL", "lease_watch"});  // A restart forgets it.
  watch_for(services::race_lease / 2);
  EXPECT_EQ(failover.races_moved(), 1);
  watch_for(services::race_lease);
  EXPECT_EQ(failover.races_moved(), 2);
}

TEST_F(Fencing, ARaceWaitsPastItsPatienceForItsTrackToLoadAndABanMeanwhileIsNotLost) {
  StandInInstance instance(redis, 1);
  std::atomic<bool> loaded = false;
  std::atomic<int> asked = 0;
  instance.is_loading = [&](const auto&) { return ++asked > 0 && !loaded; };
  matchmaking::Failover hasty(redis, cluster_secret, 1500ms);
  const auto move_while = [&](const auto& condition) {
    while (condition() && hasty.races_abandoned() == 0) {
      hasty.note_redis_alive();
      hasty.move_stranded_races();
      std::this_thread::sleep_for(20ms);
    }
  };
  move_while([&] { return asked == 0; });

  matchmaking::Tickets tickets(redis);
  v1::LeaveRaceRequest ban;
  ban.set_player_id("ada");
  EXPECT_THROW(matchmaking::RunningRaces(redis, tickets, cluster_secret).leave(ban),
               services::Refusal);

  const auto end = std::chrono::steady_clock::now() + 2s;
  move_while([&] { return std::chrono::steady_clock::now() < end; });
  loaded = true;
  move_while([&] { return hasty.races_moved() == 0; });
  EXPECT_EQ(hasty.races_abandoned(), 0);
}

TEST_F(Fencing, TheOldHolderCannotReportAfterTheNewOneHas) {
  next.add(stored, 5, 0, new_race.host.recorder_of("race"));
  next.finish(5, result);
  next.sync();
  old.finish(0, result);
  old.sync();
  EXPECT_EQ(redis.command({"XLEN", services::results_stream}).integer, 1);
  EXPECT_EQ(old.races_fenced(), 1);
}

TEST_F(Fencing, TheLaterEpochWinsEvenIfRedisLostEverythingAndTheOldHolderWasFirstBack) {
  next.add(stored, 5, 0, new_race.host.recorder_of("race"));
  new_race.run(3);
  next.sync();
  redis.command({"FLUSHALL"});
  for (race_instance::CheckpointStore* checkpoints : {&old, &old, &next, &next, &old}) {
    checkpoints->sync();
  }
  EXPECT_EQ(matchmaking::locate_race(redis, "race").address, "new:1");
  EXPECT_TRUE(redis.command({"GET", "recording:race"}).text ==
              new_race.host.recorder_of("race")->progress_since(0).recording);
  old_race.run(0.1);
  EXPECT_EQ(old_race.host.races_running(), 0);
}

TEST(Placing, PackingFillsTheBusiestThatHasRoomToSpare) {
  std::vector<v1::InstanceStatus> instances(3);
  for (const auto& [index, races] : {std::pair{0, 0}, {1, 5}, {2, 9}}) {
    instances[index].set_capacity(10);
    instances[index].set_races(races);
  }
  EXPECT_EQ(matchmaking::pick_instance(instances, "", matchmaking::Spread::evenly)->races(), 0);
  EXPECT_EQ(matchmaking::pick_instance(instances, "", matchmaking::Spread::packed)->races(), 5);
}

}  // namespace
}  // namespace hairpin::test
