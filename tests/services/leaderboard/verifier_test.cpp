#include "services/leaderboard/verifier.hpp"

#include <nlohmann/json.hpp>

#include "core/competition/weekend.hpp"
#include "core/track/track_folder.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "services/leaderboard/decisions.hpp"
#include "services/leaderboard/heavy_reads.hpp"
#include "services/leaderboard/leaderboards.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/tracks.hpp"
#include "services/race_instance/finished_race.hpp"
#include "services/race_instance/requested_settings.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/stores.hpp"

namespace hairpin::test {
namespace {

/// Two laps of a small ring on a race host, with one player and one AI. A player who `leaves` does
/// so after one lap.
v1::FinishedRace drive_a_race(
    const std::function<void(race::Settings&)>& adjust = [](auto&) {}, bool leaves = false) {
  const track::NamedTrack ring = track::load_track(fixture("track-v1"));
  v1::CreateRaceRequest request;
  request.set_race_id("race");
  request.mutable_format()->set_track(ring.name);
  request.mutable_format()->set_laps(2);
  request.mutable_format()->set_grid(2);
  request.add_players()->set_id("ada");
  request.mutable_players(0)->set_name("Ada");
  request.mutable_field()->add_grid(competition::first_rival_id);
  request.mutable_field()->add_grid(1);
  race::Settings settings = race_instance::settings_of(request, *ring.track, 1);
  settings.options.contact = false;  // A lap with contact would not rank.
  adjust(settings);
  SimulatedRace race(
      {"race", ring.track, settings, ai::make_guides(*ring.track, settings), {"", "ada"}});
  SimulatedRace::Player& player = race.join(1);
  while (leaves && race.race().standing(1).last_lap_ms == 0) {
    race.run(0.25);
  }
  player.running = !leaves;
  race.run_to_the_flag();
  if (leaves) {
    race.report.value().departures = {race_instance::Departure::none,
                                      race_instance::Departure::left};
  }
  return race_instance::finished_race(request, settings, race.report.value());
}

class Verifying : public WithStores {
 protected:
  Verifying() { leaderboard::store_track(database, leaderboard::pack_folder(fixture("track-v1"))); }

  std::string verdict_on(v1::FinishedRace finished) {
    const std::string id = std::to_string(++races_made);
    finished.mutable_race()->set_id(id);
    finished.mutable_race()->set_player_ids(1, id);
    finished.mutable_laps(0)->set_player_id(id);
    leaderboard::store_race(database, finished, false);
    EXPECT_EQ(leaderboard::load_race(database, id).verification(), "pending");
    EXPECT_TRUE(verifier.check_one());
    EXPECT_FALSE(verifier.check_one());
    return leaderboard::load_race(database, id).verification();
  }

  v1::GetLeaderboardResponse top(const std::string& conditions = {}) {
    v1::GetLeaderboardRequest request;
    request.set_track("track-v1");
    request.set_limit(20);
    request.set_conditions(conditions);
    return leaderboard::read_leaderboard(database, request);
  }

  std::string mark() { return leaderboard::load_race(database, "race").verification(); }

  void end_pauses() { database.query("UPDATE races SET check_after = now()"); }

  /// The race is marked `cannot_check` and off the leaderboard, until a sound checker gets it.
  void expect_withheld_until_checked() {
    EXPECT_EQ(mark(), "cannot_check");
    EXPECT_EQ(top().total(), 0);
    end_pauses();
    EXPECT_TRUE(verifier.check_one());
    EXPECT_EQ(mark(), "verified");
    EXPECT_EQ(top().total(), 1);
  }

  static const v1::FinishedRace& honest() {
    static const v1::FinishedRace finished = drive_a_race();
    return finished;
  }

  int races_made = 0;
  leaderboard::Verifier verifier{database, program_folder() / "../bin/hairpin-replay-check"};
};

TEST_F(Verifying, OnlyAnUntouchedRaceShowsAsVerified) {
  EXPECT_EQ(verdict_on(honest()), "verified");
  const std::map<std::string, std::function<void(v1::FinishedRace&)>> tricks{
      {"one input",
       [](v1::FinishedRace& race) {
         const replay::Replay whole = replay::read_replay(race.recording(), "race");
         std::vector<replay::Segment> segments = segments_of(whole);
         race::Input& input = segments.front().run.inputs.back();
         auto controls = physics::unpack<car::Controls>(input.controls);
         controls.set_throttle(controls.throttle() > 0.5F ? 0 : 1);
         input.controls = controls;
         race.set_recording(recording_of(whole, segments));
       }},
      {"the replay's result",
       [](v1::FinishedRace& race) {
         replay::Replay whole = replay::read_replay(race.recording(), "race");
         ++whole.results->front().resets;
         race.set_recording(recording_of(whole, segments_of(whole)));
       }},
      {"the stored result",
       [](v1::FinishedRace& race) { race.mutable_race()->mutable_results(0)->set_total_ms(9000); }},
      {"the leaderboard's time",
       [](v1::FinishedRace& race) {
         race.mutable_laps(0)->set_time_ms(race.laps(0).time_ms() - 1);
       }},
      {"the leaderboard's aids",
       [](v1::FinishedRace& race) { race.mutable_laps(0)->set_assists(!race.laps(0).assists()); }},
      {"the leaderboard's tow",
       [](v1::FinishedRace& race) { race.mutable_laps(0)->set_towed(!race.laps(0).towed()); }},
      {"the leaderboard's conditions",
       [](v1::FinishedRace& race) { race.mutable_laps(0)->set_conditions("wet"); }},
      {"the leaderboard's car",
       [](v1::FinishedRace& race) { race.mutable_laps(0)->set_car_hash(std::string(64, 'a')); }},
      {"the file", [](v1::FinishedRace& race) { race.mutable_recording()->resize(100); }}};
  for (const auto& [what, trick] : tricks) {
    v1::FinishedRace forged = honest();
    trick(forged);
    EXPECT_EQ(verdict_on(forged), what == "the file" ? "cannot_check" : "mismatch") << what;
  }

  const v1::GetLeaderboardResponse page = top();
  ASSERT_EQ(page.entries_size(), 1);
  EXPECT_EQ(page.entries(0).race_id(), "1");
  EXPECT_EQ(page.entries(0).verification(), "verified");
  EXPECT_EQ(page.leaderboards_size(), 1);
  EXPECT_EQ(verifier.races_verified(), 1);
  EXPECT_EQ(verifier.races_failed(), tricks.size());
}

TEST_F(Verifying, ARaceThatAPlayerLeftIsVerifiedOnlyAsItWasClassified) {
  const v1::FinishedRace left = drive_a_race([](auto&) {}, true);
  ASSERT_EQ(left.race().results(1).status(), "dnf");
  EXPECT_EQ(verdict_on(left), "verified");
  const std::map<std::string, std::function<void(v1::RacerResult&)>> tricks{
      {"status", [](v1::RacerResult& result) { result.set_status("finished"); }},
      {"share", [](v1::RacerResult& result) { result.set_ai_share(0); }},
      {"laps", [](v1::RacerResult& result) { result.add_lap_ms(9000); }}};
  for (const auto& [what, trick] : tricks) {
    v1::FinishedRace forged = left;
    trick(*forged.mutable_race()->mutable_results(1));
    EXPECT_EQ(verdict_on(forged), "mismatch") << what;
  }
}

TEST_F(Verifying, ARaceIsCheckedAsItWasAtTheFlagWhateverTheStewardsDecided) {
  const v1::FinishedRace finished = drive_a_race();
  leaderboard::store_race(database, finished, false);
  v1::DecideRequest request;
  request.mutable_caller()->set_is_staff(true);
  request.set_race_id("race");
  request.mutable_ruling()->set_reason("Cutting.");
  request.mutable_racer()->set_name(
      std::ranges::find(finished.race().results(), true, &v1::RacerResult::ai)->name());
  request.mutable_ruling()->set_add_ms(5000);
  leaderboard::decide(database, request);
  request.mutable_racer()->set_player_id("ada");
  request.mutable_ruling()->set_add_ms(0);
  request.mutable_ruling()->set_disqualify(true);
  EXPECT_EQ(leaderboard::decide(database, request).race().results(1).status(), "dsq");
  verifier.check_one();
  EXPECT_EQ(mark(), "verified");
  EXPECT_THAT(top().entries(), IsEmpty());
}

TEST_F(Verifying, ResultsLapsAndPathsGoByTheGridWhateverTheOrderOfTheEntrants) {
  const v1::FinishedRace finished =
      drive_a_race([](race::Settings& settings) { std::ranges::reverse(settings.grid); });
  EXPECT_THAT(finished.race().player_ids(), ElementsAre("ada", ""));
  leaderboard::store_race(database, finished, false);
  verifier.check_one();
  const v1::RaceRecord stored = leaderboard::load_race(database, "race");
  EXPECT_EQ(stored.verification(), "verified");

  leaderboard::HeavyReads reads(database);
  v1::GetMotionRequest paths;
  paths.set_race_id("race");
  for (const v1::RacerResult& result : stored.results()) {
    EXPECT_EQ(result.ai(), result.slot() == 1);
    v1::GetLapRequest lap;
    lap.set_race_id("race");
    lap.set_slot(result.slot());
    lap.set_lap(1);
    EXPECT_EQ(reads.lap(lap).time_ms(), result.lap_ms(0));
    EXPECT_EQ(reads.motion(paths).racers(result.slot()).position(0), result.slot() + 1);
  }
}

TEST_F(Verifying, ALighterCarIsVerifiedOnlyOnALeaderboardOfItsOwn) {
  v1::FinishedRace lighter = drive_a_race([](race::Settings& settings) {
    Json file = *settings.cars[0]->file;
    file["mass_kg"] = 0.6 * file["mass_kg"].get<double>();
    settings.cars[0] = catalogue::parse_car("gt", file);
  });
  EXPECT_EQ(verdict_on(lighter), "verified");
  lighter.mutable_laps(0)->set_car_hash(catalogue::shipped_car("gt")->hash);
  EXPECT_EQ(verdict_on(lighter), "mismatch");
  const v1::GetLeaderboardResponse page = top();
  EXPECT_EQ(page.total(), 0);
  ASSERT_EQ(page.leaderboards_size(), 1);
  EXPECT_FALSE(page.leaderboards(0).key().current());
}

TEST_F(Verifying, ALapInTheRainIsVerifiedOnTheWetLeaderboard) {
  EXPECT_EQ(verdict_on(drive_a_race(
                [](race::Settings& settings) { settings.options.weather = race::Weather::rain; })),
            "verified");
  EXPECT_EQ(top().total(), 0);
  EXPECT_EQ(top("wet").total(), 1);
}

TEST_F(Verifying, ACheckerThatCrashesIsTriedAgainBeforeTheTimeIsWithheld) {
  leaderboard::store_race(database, honest(), false);
  leaderboard::Verifier failing(database, "/bin/false");
  for (int tries = 0; tries < 3; ++tries) {
    EXPECT_TRUE(failing.check_one());
    EXPECT_FALSE(verifier.check_one()) << "It is claimed.";
    EXPECT_EQ(top().total(), 1);
    end_pauses();
  }
  EXPECT_TRUE(failing.check_one());
  EXPECT_EQ(failing.races_failed(), 1);
  expect_withheld_until_checked();
}

TEST_F(Verifying, ACheckerThatRunsOutOfTimeWithholdsTheTime) {
  leaderboard::store_race(database, honest(), false);
  const Scratch folder;
  const std::filesystem::path hangs = folder.path() / "hangs";
  write_file(hangs, "#!/bin/sh\nexec /bin/sleep 60\n");
  std::filesystem::permissions(hangs, std::filesystem::perms::owner_all);
  EXPECT_TRUE(leaderboard::Verifier(database, hangs, std::chrono::milliseconds(50)).check_one());
  expect_withheld_until_checked();
}

TEST_F(Verifying, AMissingReplayWithholdsTheTimeUntilItIsBack) {
  leaderboard::store_race(database, honest(), false);
  database.query("CREATE TABLE aside AS TABLE recordings");
  database.query("DELETE FROM recordings");
  EXPECT_TRUE(verifier.check_one());
  EXPECT_EQ(verifier.races_failed(), 1);
  database.query("INSERT INTO recordings TABLE aside");
  database.query("DROP TABLE aside");
  expect_withheld_until_checked();
}

TEST_F(Verifying, ARestartOrACheckerThatCannotStartCountsForNothing) {
  leaderboard::store_race(database, honest(), false);
  leaderboard::Verifier absent(database, fixture("no-such-program"));
  std::stop_source stopping;
  stopping.request_stop();
  for (int tries = 0; tries < 5; ++tries) {
    EXPECT_TRUE(verifier.check_one(stopping.get_token()));
    EXPECT_THAT(error_of([&] { absent.check_one(); }), HasSubstr("no-such-program"));
    end_pauses();
  }
  EXPECT_EQ(leaderboard::check_backlog(database).races_waiting, 1);
  EXPECT_EQ(top().total(), 1);
  EXPECT_TRUE(verifier.check_one());
  EXPECT_EQ(mark(), "verified");
}

TEST_F(Verifying, ALapForTheViewerRunsFromTheLineToTheLineInItsOwnTime) {
  leaderboard::store_race(database, honest(), false);
  leaderboard::HeavyReads reads(database);
  v1::GetLapRequest request;
  request.set_race_id("race");
  request.set_slot(1);
  request.set_lap(2);
  const v1::GetLapResponse lap = reads.lap(request);
  const auto distance_at = [&](float seconds) {
    const auto after =
        static_cast<int>(std::ranges::upper_bound(lap.seconds(), seconds) - lap.seconds().begin());
    const int before = std::min(after, lap.seconds_size() - 1) - 1;
    return std::lerp(lap.distance_m(before), lap.distance_m(before + 1),
                     (seconds - lap.seconds(before)) / 0.1F);
  };
  EXPECT_NEAR(distance_at(0), 0, 0.1);
  EXPECT_NEAR(distance_at(static_cast<float>(lap.time_ms()) / 1000),
              track::load_track(fixture("track-v1")).track->road.length(), 0.3);
  request.set_lap(3);
  EXPECT_THAT(error_of([&] { reads.lap(request); }), HasSubstr("lap 3"));
}

}  // namespace
}  // namespace hairpin::test
