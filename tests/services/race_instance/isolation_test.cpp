// One race, or one track, cannot harm the others on its instance.

#include <latch>
#include <thread>

#include "core/track/track_folder.hpp"
#include "services/common/refusal.hpp"
#include "services/race_instance/load_meter.hpp"
#include "services/race_instance/track_cache.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using race_instance::TrackCache;

TEST(Isolation, ASpectatorsTokenIsRefusedAfterItsRaceHasMovedAwayAndBack) {
  race_instance::RaceSpec spec = race_spec(shipped_track(), 1, 0);
  SimulatedRace race(spec);
  wire::Caller spectator(race.host.admit("race", "A spectator").invitation);
  const race_instance::Progress progress = race.host.recorder_of("race")->progress_since(0);
  spec.resumed = {from_bytes<race_instance::Checkpoint>(progress.checkpoint), progress.recording};
  race.host.add_race(spec, [](const auto&) {});
  EXPECT_FALSE(race.host.receive({}, spectator.hello()));
  EXPECT_EQ(race.replies_to_strangers, 0);
}

TEST(Isolation, ARaceThatThrowsIsHandedOverAndTheOthersGoOn) {
  race_instance::RaceSpec spec = race_spec(shipped_track(), 1, 0);
  SimulatedRace race(spec);
  auto& player = race.join(0);
  spec = race_spec(shipped_track(), 0, 1);
  spec.id = "other";
  race.host.add_race(spec, [](const auto&) {});
  race.run(1);
  const auto recorder = race.host.recorder_of("race");

  race.in_host = [](bool) { throw std::runtime_error("a snapshot cannot be sent"); };
  player.running = false;
  const int tick = race.host.find_race("other")->tick();
  for (int i = 0; i < 10; ++i) {
    race.host.tick();
  }
  race.compressor.work();
  EXPECT_EQ(race.host.find_race("race"), nullptr);
  EXPECT_TRUE(recorder->progress_since(0).last);
  EXPECT_EQ(race.host.find_race("other")->tick(), tick + 10);
}

TEST(Isolation, RacesCountTowardTheLoadBeforeAnyoneJoinsAndThenAsMeasured) {
  SimulatedRace race(1, 7, 100);
  race_instance::LoadMeter meter;
  race.run(5);
  EXPECT_NEAR(meter.load_of(race.host), 8 * services::usual_racer_load, 1e-9);
  race.join(7);
  race.run(10);
  for (int tick = 0; tick < 10 * physics::ticks_per_second; ++tick) {
    meter.note_tick(0.002);
  }
  EXPECT_NEAR(meter.load_of(race.host), 0.002, 1e-4);
}

TEST(FastClock, HurryingDriversSetThePaceAndTheirLapsRank) {
  SimulatedRace race(2, 1);
  race.fast_clock = true;
  race.join(1).client.hurry();
  race.join(2).client.hurry();
  race.run(6);
  ASSERT_TRUE(race.report);
  EXPECT_GT(race.report->standings[1].ranked_lap_ms(), 20'000);
  EXPECT_EQ(race.report->tallies[2].ticks_by_ai, 0);
}

TEST(FastClock, NeedsBothTheServersConsentAndEveryDrivers) {
  for (const bool fast_clock : {false, true}) {
    SimulatedRace race(2, 0);
    race.fast_clock = fast_clock;
    race.join(0).client.hurry();
    if (auto& other = race.join(1); !fast_clock) {
      other.client.hurry();
    }
    race.run(3);
    EXPECT_NEAR(race.race().tick(), 3 * physics::ticks_per_second, 15);
  }
}

class Loading : public testing::Test {
 protected:
  ~Loading() override { forget.count_down(); }

  std::optional<TrackCache::Prepared> prepare(const std::string& hash,
                                              const std::vector<std::string>& addresses) {
    return cache.prepare(hash, addresses,
                         [](const track::Track& track) { return settings_on(track, 1, 0, 1); });
  }

  void await(const std::string& hash, const std::vector<std::string>& addresses) {
    while (!prepare(hash, addresses)) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }

  const track::NamedTrack shipped = track::load_track(track::find_track("proving-ground"));
  std::latch forget{1};
  std::atomic<int> slow_fetches = 0;
  TrackCache cache{[this](const std::string& hash) {
    if (hash.starts_with("slow")) {
      ++slow_fetches;
      forget.wait();
    }
    return hash == shipped.track->hash ? shipped.package : "not a track";
  }};
};

TEST_F(Loading, ATrackLoadsWhileOthersAreStuckAndOneAddressHasOnlyTwoUnderWay) {
  for (const char* hash : {"slow 1", "slow 1", "slow 2", "slow 3", "slow 4"}) {
    EXPECT_FALSE(prepare(hash, {"192.0.2.1"}));
  }
  await(shipped.track->hash, {"192.0.2.1", "192.0.2.2"});
  EXPECT_TRUE(prepare(shipped.track->hash, {"192.0.2.1"}));
  EXPECT_EQ(slow_fetches, 2);
}

TEST(LoadingMemory, AnAddressWaitsWhileItsRacesHoldTooMuchAndUnusedTracksAreDropped) {
  std::map<std::string, std::string> packages;
  for (const char* name : {"proving-ground", "larch-valley"}) {
    track::NamedTrack loaded = track::load_track(track::find_track(name));
    packages[loaded.track->hash] = std::move(loaded.package);
  }
  const std::string first = packages.begin()->first;
  const std::string second = packages.rbegin()->first;
  std::atomic<int> fetches = 0;
  TrackCache cache(
      [&](const std::string& hash) {
        ++fetches;
        return packages.at(hash);
      },
      2);
  const auto prepare = [&](const std::string& hash) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return cache.prepare(hash, {"192.0.2.1"},
                         [](const track::Track& track) { return settings_on(track, 1, 0, 1); });
  };
  std::optional<TrackCache::Prepared> race;
  while (!(race = prepare(first))) {
  }
  for (int tries = 0; tries < 20; ++tries) {
    EXPECT_FALSE(prepare(second));
  }
  EXPECT_EQ(fetches, 1);

  const std::weak_ptr track = race->track;
  race.reset();
  while (!prepare(second) || !track.expired()) {
  }
  EXPECT_EQ(fetches, 2);
}

TEST_F(Loading, AFailureIsReportedOnceAndOnlyForItsOwnTrack) {
  EXPECT_THROW(await("broken", {}), services::Refusal);
  EXPECT_FALSE(prepare("broken", {}));
  await(shipped.track->hash, {});
}

}  // namespace
}  // namespace hairpin::test
