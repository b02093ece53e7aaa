// Whose names a stored replay shows, and what is left of it once it has expired.

#include "core/replay/verify.hpp"
#include "core/track/track_folder.hpp"
#include "platform/folders.hpp"
#include "services/leaderboard/aliases.hpp"
#include "services/leaderboard/heavy_reads.hpp"
#include "services/leaderboard/name_removal.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/replay_expiry.hpp"
#include "services/leaderboard/verifier.hpp"
#include "services/race_instance/finished_race.hpp"
#include "services/race_instance/requested_settings.hpp"
#include "tests/services/leaderboard/made_up_races.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/replay_text.hpp"

namespace hairpin::test {
namespace {

/// Two laps of a small ring on a race host, long ago. The players' ids are their names.
v1::FinishedRace drive_three_players() {
  const track::NamedTrack ring = track::load_track(fixture("track-v1"));
  v1::CreateRaceRequest request;
  request.set_race_id("the-race");
  request.mutable_format()->set_track(ring.name);
  request.mutable_format()->set_laps(2);
  request.mutable_format()->set_grid(3);
  for (const char* name : {"Adaline", "Bohumil", "Cyprian"}) {
    v1::Player& player = *request.add_players();
    player.set_id(name);
    player.set_name(name);
  }
  race::Settings settings = race_instance::settings_of(request, *ring.track, 1);
  settings.options.contact = false;  // A lap with contact would not rank.
  std::vector<std::string> ids;
  std::ranges::transform(settings.entrants, std::back_inserter(ids), &race::Entrant::name);
  SimulatedRace race(
      {"the-race", ring.track, settings, ai::make_guides(*ring.track, settings), ids});
  for (int seat = 0; seat < 3; ++seat) {
    race.join(seat);
  }
  race.run_to_the_flag();
  v1::FinishedRace finished = race_instance::finished_race(request, settings, race.report.value());
  finished.mutable_race()->set_finished_at_ms(1);
  return finished;
}

class StoredReplays : public Leaderboards {
 protected:
  void store(bool is_private = false) {
    static const v1::FinishedRace driven = drive_three_players();
    v1::FinishedRace finished = driven;
    finished.mutable_race()->set_is_private(is_private);
    leaderboard::store_race(database, finished, false);
  }

  Bytes stored() {
    return database.query("SELECT recording FROM recordings WHERE race_id = 'the-race'")
        .at(0)
        .blob(0);
  }

  Bytes download(const std::string& id = "the-race") {
    v1::GetReplayRequest request;
    request.set_id(id);
    return reads.replay_file(request).replay();
  }

  /// Which of the three players' names are anywhere in a file.
  static std::string initials_in(const Bytes& file) {
    const Bytes contents = unpacked(file);
    std::string initials;
    for (const std::string name : {"Adaline", "Bohumil", "Cyprian"}) {
      initials += contents.find(name) == Bytes::npos ? "" : name.substr(0, 1);
    }
    return initials;
  }

  void remove_names() {
    while (leaderboard::remove_names_from_one(database)) {
    }
  }

  std::string check() {
    leaderboard::Verifier(database, program_folder() / "../bin/hairpin-replay-check").check_one();
    return leaderboard::load_race(database, "the-race").verification();
  }

  v1::LeaderboardEntry entry_of(const std::string& player) { return around(player, 1).entries(0); }

  static v1::GetGhostRequest ghost_of(const v1::LeaderboardEntry& entry) {
    v1::GetGhostRequest request;
    request.mutable_lap()->set_race_id(entry.race_id());
    request.mutable_lap()->set_slot(entry.slot());
    request.mutable_lap()->set_lap(entry.lap());
    return request;
  }

  /// Puts that many quicker times on each leaderboard.
  void add_quicker_times(int count, const std::string& verification = "verified") {
    leaderboard::store_race(database, race_with_lap("quickest", 1, 1), false);
    database.query(R"(
        INSERT INTO best_laps SELECT 'quick ' || n, board_id, race_id, 1 + n, 0, false, 1
        FROM best_laps, generate_series(2, $1) AS n WHERE player_id = 'quickest')",
                   count);
    database.query("UPDATE races SET verification = $1 WHERE id <> 'the-race'", verification);
  }

  int expire() { return leaderboard::expire_replays(database, std::chrono::days(30)); }
  std::size_t ghost_count() { return database.query("SELECT FROM ghosts").size(); }

  leaderboard::HeavyReads reads{database};
};

TEST_F(StoredReplays, ADeletedNameIsNeverHandedOutAndSoonLeavesTheDatabase) {
  store();
  const v1::GetLapRequest lap = ghost_of(entry_of("Adaline")).lap();
  const std::string trace = reads.lap(lap).SerializeAsString();
  delete_account("Bohumil");
  EXPECT_EQ(initials_in(stored()), "ABC");
  const Bytes before_removal = download();
  EXPECT_EQ(initials_in(before_removal), "AC");
  EXPECT_THAT(unpacked(before_removal), HasSubstr("Deleted player"));

  remove_names();
  EXPECT_EQ(initials_in(stored()), "AC");
  EXPECT_TRUE(download() == before_removal);
  EXPECT_EQ(reads.lap(lap).SerializeAsString(), trace);
  EXPECT_EQ(check(), "verified");
}

TEST_F(StoredReplays, ARaceThatIsStoredAfterTheDeletionLosesTheNameToo) {
  delete_account("Adaline");
  delete_account("Cyprian");
  store();
  remove_names();
  EXPECT_EQ(initials_in(stored()), "B");
  EXPECT_EQ(check(), "verified");
}

TEST_F(StoredReplays, ARemovalThatDiesHalfWayChangesNothingAndIsDoneAgain) {
  store();
  delete_account("Bohumil");
  const Bytes before = stored();
  database.query(R"(
      CREATE FUNCTION die() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN OLD; END')");
  database.query(
      "CREATE TRIGGER die BEFORE DELETE ON name_removals FOR EACH ROW EXECUTE FUNCTION die()");
  EXPECT_THAT(error_of([&] { remove_names(); }), HasSubstr("PostgreSQL cannot be"));
  database.query("DROP FUNCTION die CASCADE");
  EXPECT_TRUE(stored() == before);
  remove_names();
  EXPECT_EQ(initials_in(stored()), "AC");
}

TEST_F(StoredReplays, ADamagedRecordingIsKeptAndHoldsUpNoOther) {
  v1::FinishedRace damaged = race_between({"Bohumil", "other"});
  damaged.set_recording("not a replay");
  leaderboard::store_race(database, damaged, false);
  store();
  delete_account("Bohumil");
  remove_names();
  EXPECT_EQ(initials_in(stored()), "AC");
  EXPECT_EQ(database.query("SELECT FROM name_removals JOIN recordings USING (race_id)").size(), 1);
  EXPECT_THAT(error_of([&] { download("1"); }), HasSubstr("not a Hairpin replay"));
}

TEST_F(StoredReplays, ARaceWithNoPlayerLeftLosesItsReplayAndIsNotChecked) {
  store();
  for (const char* player : {"Adaline", "Bohumil", "Cyprian"}) {
    delete_account(player);
  }
  remove_names();
  EXPECT_THAT(database.query("SELECT FROM recordings UNION ALL SELECT FROM name_removals"),
              IsEmpty());
  EXPECT_EQ(check(), "unchecked");
}

TEST_F(StoredReplays, AnAliasShowsOneNameAndNeverTheRacesId) {
  store(true);
  const v1::LeaderboardEntry entry = entry_of("Bohumil");
  const std::string& alias = entry.race_id();
  EXPECT_NE(alias, entry_of("Adaline").race_id());
  const std::string shown = leaderboard::show_race(database, alias).DebugString();
  EXPECT_THAT(shown, AllOf(HasSubstr("Bohumil"), HasSubstr(alias)));
  for (const char* secret : {"Adaline", "Cyprian", "the-race"}) {
    EXPECT_THAT(shown, testing::Not(HasSubstr(secret)));
  }

  const Bytes file = download(alias);
  EXPECT_EQ(initials_in(file), "B");
  EXPECT_EQ(replay::verify(replay::read_replay(file, "file")).outcome, replay::Outcome::verified);
  EXPECT_EQ(initials_in(download()), "ABC");
  EXPECT_EQ(reads.lap(ghost_of(entry).lap()).time_ms(), entry.time_ms());
  v1::GetGhostRequest ghost = ghost_of(entry);
  EXPECT_EQ(initials_in(reads.ghost(ghost).replay()), "B");
  ghost.mutable_lap()->set_slot((entry.slot() + 1) % 3);
  EXPECT_EQ(initials_in(reads.ghost(ghost).replay()), "");

  database.query("DELETE FROM recordings");
  EXPECT_THAT(error_of([&] { download(alias); }),
              AllOf(HasSubstr("no longer kept"), testing::Not(HasSubstr("the-race"))));
  delete_account("Bohumil");
  EXPECT_THAT(error_of([&] { leaderboard::show_race(database, alias); }),
              HasSubstr("no finished race"));
}

TEST_F(StoredReplays, AnOldRaceIsKeptWholeWhileItIsPendingOrInATopHundred) {
  store();
  add_quicker_times(100);
  EXPECT_EQ(expire(), 0);
  database.query("UPDATE races SET verification = 'verified'");
  database.query(R"(
      DELETE FROM best_laps WHERE player_id = 'quick 2' AND board_id IN (SELECT id FROM boards WHERE season <> ''))");
  EXPECT_EQ(expire(), 0) << "Its best lap is 100th in its season.";
  EXPECT_TRUE(entry_of("Adaline").has_replay());
  EXPECT_EQ(ghost_count(), 0);
}

TEST_F(StoredReplays, OutsideTheTopHundredABestLapKeepsOnlyItsGhost) {
  store(true);
  ASSERT_EQ(check(), "verified");
  add_quicker_times(100);
  const v1::GetGhostRequest request = ghost_of(entry_of("Cyprian"));
  const Bytes ghost = reads.ghost(request).replay();
  const v1::GetLapResponse before = reads.lap(request.lap());

  EXPECT_EQ(expire(), 1);
  EXPECT_EQ(ghost_count(), 3);
  const v1::LeaderboardEntry entry = entry_of("Cyprian");
  EXPECT_EQ(std::tuple(entry.has_replay(), entry.has_ghost(), entry.verification()),
            std::tuple(false, true, std::string("verified")));
  EXPECT_THAT(error_of([&] { download(); }), HasSubstr("no longer kept"));
  EXPECT_TRUE(reads.ghost(request).replay() == ghost);
  const v1::GetLapResponse after = reads.lap(request.lap());
  EXPECT_EQ(after.time_ms(), entry.time_ms());
  EXPECT_THAT(after.speed_mps(), Contains(before.speed_mps(before.speed_mps_size() / 2)));
  EXPECT_EQ(replay::verify(replay::read_replay(ghost, "ghost")).outcome,
            replay::Outcome::cannot_check);

  delete_account("Adaline");
  EXPECT_EQ(ghost_count(), 2);
  leaderboard::store_race(database, race_with_lap("Bohumil", 5000, 1), false);
  expire();
  EXPECT_EQ(ghost_count(), 2) << "The quicker lap may yet fail its check.";
  database.query("UPDATE races SET verification = 'verified'");
  expire();
  EXPECT_EQ(ghost_count(), 1) << "A lap that is beaten loses its ghost.";
  EXPECT_TRUE(entry_of("Cyprian").has_ghost());
}

TEST_F(StoredReplays, ATimeThatIsYetToBeCheckedCostsNoOtherRaceItsReplay) {
  store();
  ASSERT_EQ(check(), "verified");
  add_quicker_times(100, "pending");
  EXPECT_EQ(expire(), 0);
  int race = 0;
  for (const char* player : {"Adaline", "Bohumil", "Cyprian"}) {
    leaderboard::store_race(database, race_with_lap(player, 5000, ++race), false);
  }
  EXPECT_EQ(expire(), 0);
  EXPECT_EQ(initials_in(stored()), "ABC");
}

TEST_F(StoredReplays, ARaceFromALaterHairpinIsTriedAgainAndNotStruck) {
  store();
  database.query("UPDATE recordings SET recording = set_byte(recording, 8, 200)");
  EXPECT_EQ(check(), "cannot_check");
}

TEST_F(StoredReplays, ARecordingFromWhichNoGhostCanBeCutIsKept) {
  store();
  add_quicker_times(100);
  database.query("UPDATE races SET verification = 'verified'");
  database.query("UPDATE race_results SET lap_ms = '{}' WHERE player_id = 'Adaline'");
  EXPECT_EQ(expire(), 0);
  EXPECT_EQ(initials_in(stored()), "ABC");
}

}  // namespace
}  // namespace hairpin::test
