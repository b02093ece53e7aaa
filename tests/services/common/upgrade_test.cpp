#include "core/track/track_folder.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "services/common/migrations.hpp"
#include "services/common/race_records.hpp"
#include "services/leaderboard/heavy_reads.hpp"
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
  UpgradeFrom8() {
    const Scratch earlier;
    for (const auto& file : std::filesystem::directory_iterator(share_folder() / "migrations")) {
      if (std::stoi(file.path().filename()) <= 8) {
        std::filesystem::copy(file, earlier.path());
      }
    }
    run("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
    services::Schema(earlier.path()).migrate(database);
    run(read_file(fixture("database-v8.sql")));
    services::Schema().migrate(database);
  }

  void run(const std::string& sql) {
    database.transact([&](services::Transaction& transaction) { transaction.run_script(sql); });
  }
};

TEST_F(UpgradeFrom8, ARaceIsStillListedPlayedAndVerified) {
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

  run("UPDATE races SET verification = 'pending', check_after = now()");
  leaderboard::Verifier(database, program_folder() / "../bin/hairpin-replay-check").check_one();
  EXPECT_EQ(leaderboard::load_race(database, race.id()).verification(), "verified");
}

TEST_F(UpgradeFrom8, PublishedTracksAreKeptAndTakeNewVersionsOnlyWhereThatIsCertain) {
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
