#include "core/maths/random.hpp"
#include "core/replay/classified.hpp"
#include "core/replay/telemetry.hpp"
#include "core/replay/verify.hpp"
#include "tests/support/races.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

std::string telemetry_of(const replay::Replay& replay) {
  std::string csv;
  replay::export_telemetry(replay, [&](std::string_view rows) { csv += rows; });
  return csv;
}

class Recording : public testing::Test {
 protected:
  Recording() {
    const importer::ImportedTrack ring = import_csv(circle_csv(50));
    const auto track = std::make_shared<const track::Track>(ring.track);
    race::Settings settings = settings_on(*track, 0, 3);
    settings.entrants[0].name = "=Zoë, \"Z\"";
    race::Race race(track, settings);
    ai::Field field(race);
    replay::Recorder recorder(race);
    std::vector<race::Input> inputs(3);
    while (!race.over()) {
      field.drive_fillers(race, inputs);
      recorder.step(race, inputs);
      positions[race.tick()] = race.state(1).pose.position;
    }
    results = race::results_of(race);
    file = replay::with_track(std::move(recorder).finish(race), track::pack_track(ring.files));
    opened = replay::read_replay(file, "f");
  }

  std::map<int, Vec3> positions;
  std::vector<race::Result> results;
  Bytes file;
  replay::Replay opened;
};

TEST_F(Recording, VerifiesAndHoldsTheResults) {
  EXPECT_EQ(replay::verify(opened).outcome, replay::Outcome::verified);
  EXPECT_EQ(opened.results, results);
}

TEST_F(Recording, ShowsTheCarsWhereTheyWereWithoutAnyPhysics) {
  int frames = 0;
  opened.for_each_frame(0, replay::max_tick, [&](const replay::Frame& frame) {
    ASSERT_EQ(frame.tick, replay::ticks_per_frame * frames++);
    ASSERT_TRUE(frame.tick == 0 ||
                glm::distance(Vec3(frame.racers[1].position), positions.at(frame.tick)) < 2e-4F);
  });
  EXPECT_EQ(frames, positions.size() / replay::ticks_per_frame + 1);
}

TEST_F(Recording, AnyTamperingIsAMismatch) {
  struct Parts {
    replay::Replay replay;
    std::vector<replay::Segment> segments;
    Bytes package;
  };
  const auto outcome_of = [](const Parts& parts) {
    const Bytes forged =
        replay::with_track(recording_of(parts.replay, parts.segments), parts.package);
    return replay::verify(replay::read_replay(forged, "f")).outcome;
  };
  const Parts honest{opened, segments_of(opened), opened.track_package()};
  EXPECT_EQ(outcome_of(honest), replay::Outcome::verified);
  const std::vector<std::function<void(Parts&)>> tricks{
      [](Parts& parts) { parts.segments[1].run.inputs[30].controls.bytes[0] ^= 1U; },
      [](Parts& parts) { parts.segments[1].run.inputs[30].by_ai = false; },
      [](Parts& parts) { parts.segments[1].checksum.back() ^= 1; },
      [](Parts& parts) { parts.segments[1].motion.frames[3].racers[2].position.z += 1e-4; },
      [](Parts& parts) { parts.segments[1].motion.events.emplace_back(); },
      [](Parts& parts) { parts.segments[1].motion.changes.emplace_back(); },
      [](Parts& parts) {
        parts.segments[1].precision = replay::Precision::coarse;
        parts.segments[1].motion.frames[3].racers[2].position.x += 0.005;
      },
      [](Parts& parts) { parts.segments.pop_back(); },
      [](Parts& parts) { parts.segments.erase(parts.segments.begin() + 1); },
      [](Parts& parts) { --parts.replay.results->front().best_lap_ms; },
      [](Parts& parts) { parts.replay.settings.entrants[1].skill /= 2; },
      [](Parts& parts) { parts.replay.green_tick += 60; },
      [](Parts& parts) { parts.package = track::pack_track(import_csv(circle_csv(49)).files); }};
  for (const auto& trick : tricks) {
    Parts forged = honest;
    trick(forged);
    EXPECT_EQ(outcome_of(forged), replay::Outcome::mismatch) << &trick - tricks.data();
  }
}

TEST_F(Recording, AnIndexWithAnotherLapTimeIsAMismatch) {
  --opened.index.laps[0].at(0).time_ms;
  const replay::Verdict verdict = replay::verify(opened);
  EXPECT_EQ(verdict.outcome, replay::Outcome::mismatch);
  EXPECT_THAT(verdict.reason, HasSubstr("index"));
}

TEST_F(Recording, WithoutItsInputsItCanOnlyBeWatched) {
  std::vector<replay::Segment> segments;
  opened.for_each_motion(0, replay::max_tick,
                         [&](const replay::Motion& motion) { segments.push_back({motion}); });
  const replay::Replay watched = replay::read_replay(
      replay::with_track(recording_of(opened, segments), opened.track_package()), "f");
  EXPECT_EQ(replay::verify(watched).outcome, replay::Outcome::cannot_check);
  EXPECT_EQ(telemetry_of(watched), telemetry_of(opened));
  EXPECT_EQ(replay::classified_results(watched), results);
}

TEST_F(Recording, OtherPhysicsCannotBeCheckedButStillExports) {
  const std::string csv = telemetry_of(opened);
  ++opened.physics_version;
  const replay::Verdict verdict = replay::verify(opened);
  EXPECT_EQ(verdict.outcome, replay::Outcome::cannot_check);
  EXPECT_THAT(verdict.reason, HasSubstr("physics version"));
  EXPECT_EQ(telemetry_of(opened), csv);
  EXPECT_THAT(csv, HasSubstr("\n0.0,\"'=Zoë, \"\"Z\"\"\","));
}

TEST_F(Recording, ADamagedFileNeverVerifies) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    Bytes damaged = file;
    const int at = random.below(static_cast<int>(file.size()));
    damaged[at] ^= 0x55;
    damaged.resize(trial % 2 == 0 ? file.size() : at);
    bool verified = false;
    error_of([&] {
      verified =
          replay::verify(replay::read_replay(damaged, "f")).outcome == replay::Outcome::verified;
    });
    ASSERT_FALSE(verified) << at;
  }
  file[8] = replay::replay_format_version + 1;
  EXPECT_THAT(error_of([&] { replay::read_replay(file, "f"); }), HasSubstr("Update Hairpin"));
}

TEST_F(Recording, StillVerifiesWithOtherNamesAndPaint) {
  opened.settings.entrants[1].name = "Anonymous";
  opened.settings.entrants[1].colour ^= 0xFF;
  std::ranges::find(*opened.results, 1, &race::Result::racer)->name = "Anonymous";
  EXPECT_EQ(replay::verify(opened).outcome, replay::Outcome::verified);
}

replay::Replay released_replay(const std::string& mode) {
  return replay::read_replay(read_file(fixture(mode + ".replay")), mode);
}

TEST(ReplayFormat, VersionOneOpensWhole) {
  const replay::Replay old = released_replay("circuit");
  EXPECT_EQ(old.format_version, 1);
  ASSERT_EQ(old.results->size(), 2);
  EXPECT_TRUE(old.results->back().finished);
  EXPECT_EQ(old.track().title, "Ring");
  const replay::Frame last = segments_of(old).back().motion.frames.back();
  EXPECT_NEAR(old.seconds_at(last.tick), old.results->back().total_ms / 1000.0, 0.11);
  EXPECT_NEAR(glm::length(glm::dvec2(last.racers[0].position)), 30, 7);
}

TEST(ReplayFormat, VersionOneIsOfEarlierPhysicsSoItCannotBeChecked) {
  for (const char* mode : {"circuit", "rally", "arena", "slope", "duel"}) {
    EXPECT_EQ(replay::verify(released_replay(mode)).outcome, replay::Outcome::cannot_check) << mode;
  }
}

TEST(ReplayFormat, OneWithASceneOpensWhole) {
  const replay::Replay old = replay::read_replay(read_file(fixture("arena.replay")), "arena");
  ASSERT_EQ(old.results->size(), 2);
  race::Scene scene(old.track(), old.settings);
  for (const replay::Segment& segment : segments_of(old)) {
    for (const auto& change : segment.motion.changes) {
      scene.set_fact(change.to.number, change.to.fact);
    }
  }
  for (const race::Result& result : *old.results) {
    EXPECT_GT(result.score, 0);
    EXPECT_EQ(scene.racers[result.racer].score, result.score);
  }
}

}  // namespace
}  // namespace hairpin::test
