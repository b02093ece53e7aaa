#include "client/shell/theatre.hpp"

#include "client/netcode/ghost.hpp"
#include "core/modes/duel/state.hpp"
#include "core/replay/container.hpp"
#include "core/replay/recorder.hpp"
#include "core/replay/verify.hpp"
#include "core/track/reverse.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

/// A race of three laps, with where each car truly was at each tick.
struct Recorded {
  explicit Recorded(const track::NamedTrack& venue, int cars = 3) {
    race::Race race(venue.track, settings_on(*venue.track, 0, cars, 3));
    ai::Field field(race);
    replay::Recorder recorder(race);
    std::vector<race::Input> inputs(cars);
    while (!race.over()) {
      field.drive_fillers(race, inputs);
      recorder.step(race, inputs);
      netcode::RaceView& view =
          ticks.emplace_back(netcode::RaceView{wire::Phase::running, race.seconds(), 0, {}});
      for (int racer = 0; racer < cars; ++racer) {
        view.racers.push_back({race.body(racer), race.standing(racer)});
      }
    }
    file = replay::with_track(std::move(recorder).finish(race), venue.package);
  }

  std::shared_ptr<netcode::ReplayPlayer> player() const {
    return std::make_shared<netcode::ReplayPlayer>(replay::read_replay(file, "replay"));
  }

  std::vector<netcode::RaceView> ticks;
  Bytes file;
};

track::NamedTrack proving_ground() {
  return track::load_track(track::find_track("proving-ground"));
}

TEST(ReplayPlayer, ShowsAnyMomentAsItWasInWhateverOrderItIsAsked) {
  const Recorded race(proving_ground());
  const auto player = race.player();
  Random random(1);
  for (int seek = 0; seek < 400; ++seek) {
    const netcode::RaceView& truth =
        race.ticks[random.below(static_cast<int>(race.ticks.size()) - 6)];
    const int racer = random.below(3);
    const netcode::RacerView shown = player->view_at(truth.seconds + 1e-6, racer).own();
    const netcode::RacerView& real = truth.racers[racer];
    ASSERT_LT(glm::distance(shown.state().pose.position, real.state().pose.position), 0.06F)
        << truth.seconds;
    ASSERT_NEAR(shown.state().speed(), real.state().speed(), 1.5F);
    ASSERT_EQ(shown.standing.best_lap_ms, real.standing.best_lap_ms);
    ASSERT_EQ(shown.standing.finish_ms, real.standing.finish_ms);
  }
}

TEST(Theatre, StepsThroughTheIncidentsAndShowsWhatTheyCost) {
  const track::NamedTrack venue = proving_ground();
  race::Race race(venue.track, settings_on(*venue.track, 1, 2, 3));
  const int reverser = 2;
  ai::Field field(race);
  replay::Recorder recorder(race);
  std::vector<race::Input> inputs(3);
  while (race.seconds() < 30) {
    field.drive_fillers(race, inputs);
    const bool reverses = race.seconds() > 8 && race.standing(reverser).drive_throughs == 0;
    inputs[reverser] = {reverses ? physics::PackedControls(pedals(0, 1))
                                 : field.drive(race, reverser)};
    recorder.step(race, inputs);
  }
  const Bytes file = replay::with_track(std::move(recorder).finish(race), venue.package);
  const auto player = std::make_shared<netcode::ReplayPlayer>(replay::read_replay(file, "replay"));
  shell::Theatre theatre(present::build_stage(venue), player, "");
  const std::vector<race::Incident>& incidents = theatre.incidents();
  ASSERT_GE(incidents.size(), 2U);
  for (std::size_t press = 0; press <= incidents.size(); ++press) {
    theatre.show_next_incident();
    const race::Incident& expected = incidents[press % incidents.size()];
    EXPECT_EQ(theatre.incident_on_show(), &expected);
    EXPECT_EQ(theatre.seat(), expected.racer);
    EXPECT_NEAR(theatre.seconds(), player->seconds_at(expected.tick) - 4, 1e-6);
  }
  const race::Standing shown = player->view_at(30, reverser).own().standing;
  EXPECT_EQ(shown.incident_points, race.standing(reverser).incident_points);
  EXPECT_EQ(shown.drive_throughs, 1);
}

TEST(ReplayPlayer, PlaysOnTheTrackAsItWasThoughTrackAndPhysicsHaveChanged) {
  const Scratch scratch;
  const auto folder = scratch.path() / "proving-ground";
  std::filesystem::copy(fixture("track-v1"), folder);
  const track::NamedTrack then = track::load_track(folder);
  const Recorded race(then, 1);
  std::filesystem::remove_all(folder);
  replay::Replay old = replay::read_replay(race.file, "replay");
  old.physics_version = physics::version - 1;

  const replay::Verdict verdict = replay::verify(old);
  EXPECT_EQ(verdict.outcome, replay::Outcome::cannot_check);
  EXPECT_THAT(verdict.reason, HasSubstr("physics"));
  netcode::ReplayPlayer player(old);
  EXPECT_EQ(player.venue().track->hash, then.track->hash);
  EXPECT_NE(player.venue().track->hash, proving_ground().track->hash);
  const netcode::RaceView& truth = race.ticks[600];
  EXPECT_LT(glm::distance(player.view_at(truth.seconds, 0).own().state().pose.position,
                          truth.own().state().pose.position),
            0.05F);
}

TEST(ReplayPlayer, PlaysTheFirstFormatsFile) {
  netcode::ReplayPlayer player(
      replay::read_replay(read_file(fixture("circuit.replay")), "circuit.replay"));
  EXPECT_GT(player.view_at(3, 0).own().state().speed(), 5);
}

TEST(ReplayPlayer, TheFirstRoundOfADuelStartsAtTheGreenLight) {
  netcode::ReplayPlayer player(replay::read_replay(read_file(fixture("duel.replay")), "duel"));
  EXPECT_EQ(player.view_at(1, 0).mode<duel::State>().bout.starts_at, race::countdown_ticks);
}

TEST(Timing, SectorsAddUpToTheLapAndGapsAndDeltasAreThoseAtTheLine) {
  const track::NamedTrack venue = proving_ground();
  const Recorded race(venue);
  netcode::Timing timing({venue.track->road, venue.track->events.front()}, 3);
  int checked = 0;
  for (std::size_t tick = 1; tick + 2 < race.ticks.size(); ++tick) {
    const netcode::RaceView& view = race.ticks[tick];
    timing.note(view);
    const race::Standing& next = race.ticks[tick + 1].own().standing;
    if (next.lap_start_ms > view.own().standing.lap_start_ms &&
        view.own().standing.best_lap_ms > 0) {
      const double lost = (next.last_lap_ms - view.own().standing.best_lap_ms) / 1000.0;
      EXPECT_NEAR(timing.delta(view, timing.best_lap(view).value()).value(), lost, 0.02);
      ++checked;
    }
    if (view.own().standing.lap_start_ms > race.ticks[tick - 1].own().standing.lap_start_ms) {
      double sum = 0;
      for (int sector = 0; sector < netcode::Timing::sectors; ++sector) {
        sum +=
            timing.sector_seconds(view, {&timing.log(0), timing.present_lap(view).lap - 1}, sector)
                .value();
      }
      EXPECT_NEAR(sum, view.own().standing.last_lap_ms / 1000.0, 0.02);
    }
    const int own_ms = view.own().standing.lap_start_ms;
    const int other_ms = view.racers[2].standing.lap_start_ms;
    if (other_ms > race.ticks[tick - 1].racers[2].standing.lap_start_ms && other_ms > own_ms &&
        view.own().standing.progress.travelled > view.racers[2].standing.progress.travelled) {
      EXPECT_NEAR(timing.gap(view, 0, 2).value(), (other_ms - own_ms) / 1000.0, 0.03);
      ++checked;
    }
  }
  EXPECT_GE(checked, 3);
}

TEST(Ghost, DrivesItsBestLapAgainFromTheStartOfEachOfThePlayers) {
  const Recorded race(proving_ground(), 1);
  const netcode::Ghost ghost(race.player(), 0);
  const race::Standing& last = race.ticks.back().own().standing;
  EXPECT_NEAR(ghost.lap_seconds(), last.best_lap_ms / 1000.0, 1e-6);
  const auto best_ended = std::ranges::find_if(race.ticks, [&](const netcode::RaceView& view) {
    return view.own().standing.last_lap_ms == last.best_lap_ms;
  });
  int on_that_lap = 0;
  for (const netcode::RaceView& view : race.ticks) {
    if (view.own().standing.laps + 1 == best_ended->own().standing.laps) {
      const netcode::RacerView shown =
          with_ghost(view, ghost.lap().get(), *ghost.car(), *ghost.venue().track).racers.back();
      ASSERT_TRUE(shown.faint);
      ASSERT_LT(glm::distance(shown.state().pose.position, view.own().state().pose.position),
                0.15F);
      ++on_that_lap;
    }
  }
  EXPECT_NEAR(on_that_lap / 60.0, ghost.lap_seconds(), 0.1);
}

TEST(ReversedTrack, IsRacedTheOtherWayOnTheSameRoadAndItsReplayVerifies) {
  for (const auto& folder : track::shipped_tracks()) {
    const track::NamedTrack forward = track::load_track(folder);
    if (forward.track->is_open_country()) {
      continue;
    }
    const track::NamedTrack back = track::reversed(forward);
    const track::Road& road = back.track->road;
    for (int metre = 0; static_cast<float>(metre) < road.length(); metre += 25) {
      const track::RoadSection own = road.section(static_cast<float>(metre));
      const track::RoadSection other =
          forward.track->road.section(road.length() - static_cast<float>(metre));
      ASSERT_LT(glm::distance(own.point(own.left.width), other.point(-other.right.width)), 0.05F)
          << folder;
      ASSERT_LT(glm::dot(own.forward, other.forward), -0.999F);
    }
    race::Race race(back.track, settings_on(*back.track, 0, 4));
    let_ai_drive(race);
    for (const race::Result& result : race::results_of(race)) {
      EXPECT_TRUE(result.finished && result.resets == 0) << folder;
    }
  }
  const Recorded race(track::reversed(proving_ground()), 1);
  EXPECT_EQ(replay::verify(replay::read_replay(race.file, "replay")).outcome,
            replay::Outcome::verified);
}

TEST(RaceClient, KnowsItsRoundTrip) {
  SimulatedRace race(2, 0);
  const netcode::RaceClient& near = race.join(0, {0.04}).client;
  const netcode::RaceClient& far = race.join(1, {0.2}).client;
  race.run(6);
  EXPECT_NEAR(near.round_trip(), 0.04, 0.015);
  EXPECT_NEAR(far.round_trip(), 0.2, 0.015);
}

}  // namespace
}  // namespace hairpin::test
