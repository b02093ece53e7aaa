// The rally, the arena, the slope and the duel, over a poor link.

#include "core/bodies/fighter/controls.hpp"
#include "core/maths/statistics.hpp"
#include "core/modes/duel/state.hpp"
#include "core/replay/container.hpp"
#include "core/replay/verify.hpp"
#include "core/track/track_folder.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/country.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

constexpr netcode::NetworkFaults lossy_link{0.15, 0.03, 0.05};

void expect_the_same(const race::Scene& seen, const race::Scene& truth) {
  for (int number = 0; number < truth.fact_count() - std::ssize(truth.props); ++number) {
    EXPECT_EQ(seen.fact(number), truth.fact(number)) << "fact " << number;
  }
  for (std::size_t i = 0; i < truth.props.size(); ++i) {
    EXPECT_EQ(seen.props[i].phase, truth.props[i].phase) << "prop " << i;
    EXPECT_LT(glm::distance(seen.props[i].pose.position, truth.props[i].pose.position), 0.01) << i;
    EXPECT_GT(std::abs(glm::dot(seen.props[i].pose.rotation, truth.props[i].pose.rotation)), 0.9999)
        << i;
  }
}

/// How much has happened to a race's props, pickups and triggers, and to its scores.
int changes_in(const race::Race& race) {
  const race::Scene first(race.track(), race.settings());
  int changes = 0;
  for (int number = 0; number < first.fact_count(); ++number) {
    changes += first.fact(number) != race.scene().fact(number) ? 1 : 0;
  }
  return changes;
}

class OnlineMode : public testing::TestWithParam<std::pair<const char*, const char*>> {};

TEST_P(OnlineMode, FourPlayersAndFourAiEndWithTheServersSceneAndTheReplayVerifies) {
  const track::NamedTrack named = track::load_track(track::find_track(GetParam().first));
  SimulatedRace race(race_spec(named.track, settings_in(*named.track, GetParam().second, 4, 4)));
  std::vector<const SimulatedRace::Player*> players;
  for (int seat = 4; seat < 8; ++seat) {
    players.push_back(&race.join(seat, lossy_link));
  }
  race.run(20);
  players.push_back(&race.admit("A late spectator", lossy_link));
  race.run_to_the_flag();

  EXPECT_GE(changes_in(race.race()), 8);
  for (const SimulatedRace::Player* player : players) {
    EXPECT_EQ(player->client.phase(), wire::Phase::over);
    expect_the_same(player->client.race().scene(), race.race().scene());
    EXPECT_LT(player->down_rate() / (1 - lossy_link.loss), 8000);
    if (player != players.back()) {
      EXPECT_LT(percentile(player->client.figures().corrections, 0.9), 0.1);
    }
  }
  for (const race::Result& result : race.report->results) {
    EXPECT_TRUE(result.finished) << result.name;
    EXPECT_EQ(result.score > 0, race.race().settings().goal == track::Goal::score) << result.name;
  }
  const replay::Verdict verdict = replay::verify(
      replay::read_replay(replay::with_track(race.report->recording, named.package), "race"));
  EXPECT_EQ(verdict.outcome, replay::Outcome::verified) << verdict.reason;
}

TEST(OnlineDuel, TwoPlayersFinishOverAPoorLinkAndTheReplayVerifies) {
  const track::NamedTrack named = track::load_track(track::find_track("courtyard"));
  SimulatedRace race(race_spec(named.track, settings_in(*named.track, {}, 2)));
  const std::array players{&race.join(0, lossy_link), &race.join(1, lossy_link)};
  race.run(10);
  const SimulatedRace::Player& watcher = race.admit("A spectator", lossy_link);
  // The lag that a player reports takes the server back to the opponent whom they were shown.
  std::vector<double> errors;
  for (int look = 0; look < 100; ++look) {
    const race::Race& seen = players[0]->client.race();
    const int tick = seen.tick();
    const Vec3 shown = seen.state(1).pose.position;
    while (race.race().tick() <= tick) {
      race.run(0.005);
    }
    auto bout = race.race().scene().mode<duel::State>();
    const int lag =
        std::min<int>(physics::unpack<fighter::Controls>(race.race().body(0).controls()).sword.lag,
                      duel::longest_rewind);
    errors.push_back(glm::distance(bout.fighters[1].stance_at(tick - lag).pose.position, shown));
  }
  EXPECT_LT(percentile(errors, 0.8), 0.06);
  race.run_to_the_flag();

  EXPECT_EQ(race.report->results.at(0).score, duel::rounds_to_win);
  for (const SimulatedRace::Player* player :
       std::array<const SimulatedRace::Player*, 3>{players[0], players[1], &watcher}) {
    expect_the_same(player->client.race().scene(), race.race().scene());
    EXPECT_LT(player->down_rate() / (1 - lossy_link.loss), 8000);
  }
  EXPECT_LT(percentile(players[0]->client.figures().corrections, 0.9), 0.05);
  const replay::Verdict verdict = replay::verify(
      replay::read_replay(replay::with_track(race.report->recording, named.package), "duel"));
  EXPECT_EQ(verdict.outcome, replay::Outcome::verified) << verdict.reason;
}

INSTANTIATE_TEST_SUITE_P(, OnlineMode,
                         testing::Values(std::pair("wasteland", "lakeside"),
                                         std::pair("warehouse", "round"),
                                         std::pair("mountain", "park")),
                         [](const auto& each) { return each.param.first; });

}  // namespace
}  // namespace hairpin::test
