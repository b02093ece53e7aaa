#include "core/track/track_folder.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "services/common/migrations.hpp"
#include "services/common/race_records.hpp"
#include "services/leaderboard/heavy_reads.hpp"
#include "services/leaderboard/leaderboards.hpp"
#include "services/leaderboard/players.hpp"
#include "services/leaderboard/publisher.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/tracks.hpp"
#include "services/leaderboard/verifier.hpp"
#include "services/lobby/players.hpp"
#include "tests/support/stores.hpp"

namespace hairpin::test {
namespace {

/// A database that was filled at migration 0008, and then migrated. In it a bot raced Ada, who
/// never connected. She also published "Москва", "Côte" and "My ring".
class UpgradeFrom8 : public WithStores {
 protected:
  /// `change` is SQL that is run before the migration.
  void upgrade(const std::string& change = {}) {
    const Scratch earlier;
    for (const auto& file : std::filesystem::directory_iterator(share_folder() / "migrations")) {
      if (std::stoi(file.path().filename()) <= 8) {
        std::filesystem::copy(file, earlier.path());
      }
    }
    run("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
    services::Schema(earlier.path()).migrate(database);
    run(read_file(fixture("database-v8.sql")) + change);
    services::Schema().migrate(database);
  }

  void run(const std::string& sql) {
    database.transact([&](services::Transaction& transaction) { transaction.run_script(sql); });
  }
};

TEST_F(UpgradeFrom8, ARaceIsStillListedAndPlayed) {
  upgrade();
  v1::ListResultsRequest list;
  list.set_limit(5);
  const v1::RaceRecord race = leaderboard::list_results(database, list).races(0);
  for (const v1::RacerResult& result : race.results()) {
    EXPECT_EQ(services::from_message(result).status, race::Status::finished);
    EXPECT_EQ(leaderboard::read_profile(database, race.player_ids(result.slot())).races(), 1);
  }

  leaderboard::HeavyReads reads(database);
  v1::GetLapRequest lap;
  lap.set_race_id(race.id());
  lap.set_slot(race.results(0).slot());
  lap.set_lap(1);
  EXPECT_EQ(reads.lap(lap).time_ms(), race.results(0).lap_ms(0));
}

TEST_F(UpgradeFrom8, ATimeKeepsItsPlaceAndItsMarkAndIsNeverChecked) {
  v1::GetLeaderboardRequest request;
  request.set_track("ring");
  request.set_physics_version(2);
  request.set_limit(5);
  leaderboard::Verifier verifier(database, program_folder() / "../bin/hairpin-replay-check");
  for (const auto& [before, after] :
       {std::pair("verified", "verified"), {"mismatch", "mismatch"}, {"pending", "unchecked"}}) {
    upgrade(fmt::format("UPDATE races SET verification = '{}'", before));
    EXPECT_FALSE(verifier.check_one());
    const v1::GetLeaderboardResponse page = leaderboard::read_leaderboard(database, request);
    ASSERT_EQ(page.entries_size(), 1);
    EXPECT_EQ(page.entries(0).time_ms(), 14'350);
    EXPECT_EQ(page.entries(0).verification(), after);
  }
}

TEST_F(UpgradeFrom8, PublishedTracksAreKeptAndTakeNewVersionsOnlyWhereThatIsCertain) {
  upgrade();
  leaderboard::Publisher publisher(
      database, {.caps = {}, .checker = program_folder() / "../bin/hairpin-track-check"});
  track::TrackFiles files = track::read_track_files(fixture("track-with-model"));
  const auto publish = [&](const std::string& name) {
    v1::PublishTrackRequest request;
    request.set_player_id(lobby::find_player(database, "Ada").player().id());
    request.set_name(name);
    request.set_package(track::pack_track(files));
    return publisher.publish(request).track();
  };
  const std::string moscow = leaderboard::find_track(database, "track").hash();
  const std::string ring = leaderboard::find_track(database, "my-ring").hash();
  EXPECT_EQ(publish("Сочи").name(), "сочи");
  EXPECT_EQ(leaderboard::find_track(database, "track").hash(), moscow);
  EXPECT_EQ(publish("My ring").hash(), ring) << "It keeps its boards.";

  files.json.insert(files.json.find('"', files.json.find("\"title\":") + 8) + 1, "Another ");
  EXPECT_THAT(error_of([&] { publish("c te"); }), HasSubstr("would replace your track c-te"));
}

}  // namespace
}  // namespace hairpin::test
