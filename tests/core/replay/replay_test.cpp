#include "core/maths/random.hpp"
#include "core/replay/container.hpp"
#include "core/replay/recorder.hpp"
#include "core/replay/telemetry.hpp"
#include "core/replay/verify.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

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
  for (const replay::Segment& segment : opened.segments) {
    for (const replay::Frame& frame : opened.motion(segment).frames) {
      ASSERT_EQ(frame.tick, replay::ticks_per_frame * frames++);
      ASSERT_TRUE(frame.tick == 0 ||
                  glm::distance(Vec3(frame.racers[1].position), positions.at(frame.tick)) < 2e-4F);
    }
  }
  EXPECT_EQ(frames, positions.size() / replay::ticks_per_frame + 1);
}

TEST_F(Recording, AnyTamperingIsAMismatch) {
  const std::vector<std::function<void(replay::Replay&)>> tricks{
      [](replay::Replay& replay) { replay.segments[1].inputs[200] ^= 1; },
      [](replay::Replay& replay) { replay.segments[1].motion.back() ^= 2; },
      [](replay::Replay& replay) { replay.segments.pop_back(); },
      [](replay::Replay& replay) { replay.segments.push_back(replay.segments.back()); },
      [](replay::Replay& replay) { --replay.results->front().best_lap_ms; },
      [](replay::Replay& replay) { replay.settings.entrants[1].skill /= 2; },
      [](replay::Replay& replay) { replay.green_tick += 60; },
      [](replay::Replay& replay) {
        replay.track_package = track::pack_track(import_csv(circle_csv(49)).files);
      }};
  for (const auto& trick : tricks) {
    replay::Replay forged = opened;
    trick(forged);
    EXPECT_EQ(replay::verify(forged).outcome, replay::Outcome::mismatch) << &trick - tricks.data();
  }
}

TEST_F(Recording, OtherPhysicsCannotBeCheckedButStillExports) {
  const std::string csv = replay::telemetry_csv(opened);
  ++opened.physics_version;
  const replay::Verdict verdict = replay::verify(opened);
  EXPECT_EQ(verdict.outcome, replay::Outcome::cannot_check);
  EXPECT_THAT(verdict.reason, HasSubstr("physics version"));
  EXPECT_EQ(replay::telemetry_csv(opened), csv);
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
  const replay::Frame last = old.motion(old.segments.back()).frames.back();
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
  for (const replay::Segment& segment : old.segments) {
    for (const auto& change : old.motion(segment).changes) {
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
