#include "core/base/files.hpp"
#include "core/base/folders.hpp"
#include "core/sim/time_step.hpp"
#include "services/common/migrations.hpp"
#include "services/leaderboard/boards.hpp"
#include "services/leaderboard/players.hpp"
#include "services/leaderboard/races.hpp"
#include "services/lobby/players.hpp"
#include "services/lobby/sign_ins.hpp"
#include "tests/support/stores.hpp"

namespace hairpin::test {
namespace {

using Upgrade = WithStores;

TEST_F(Upgrade, ADatabaseFromBeforeAccountsKeepsItsPlayersTokensRacesAndBoards) {
  const Scratch earlier;
  for (const char* name : {"0001_players.sql", "0002_races.sql", "0003_race_control.sql"}) {
    std::filesystem::copy(share_folder() / "migrations" / name, earlier.path());
  }
  const auto run = [&](const std::string& sql) {
    database.transact([&](services::Transaction& transaction) { transaction.run_script(sql); });
  };
  run("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  services::migrate(database, earlier.path());
  run(read_file(fixture("database-v3.sql")));
  run(fmt::format("UPDATE board_entries SET physics_version = {}", sim::physics_version));

  services::migrate(database, share_folder() / "migrations");
  lobby::index_names(database);
  lobby::announce_changes(database,
                          [&](const auto& news) { leaderboard::update_player(database, news); });

  EXPECT_EQ(lobby::find_player(database, "zoë").player().id(), "first");
  const std::string numbered =
      lobby::SignIns(database, std::chrono::days(1)).authenticate("old").player().name();
  EXPECT_THAT(numbered, testing::StartsWith("ZOË #"));
  const v1::RaceRecord race = leaderboard::load_race(database, "race");
  ASSERT_EQ(race.results_size(), 3);
  EXPECT_EQ(race.results(0).name(), numbered);
  EXPECT_EQ(race.results(1).contacts(), 1);
  EXPECT_TRUE(race.results(2).ai() && race.has_replay());
  EXPECT_EQ(race.verification(), "pending");
  for (const char* season : {"", "2026-Q1"}) {
    v1::GetBoardRequest request;
    request.set_track("ring");
    request.set_season(season);
    request.set_limit(1);
    request.set_around_player_id("first");
    const v1::GetBoardResponse board = leaderboard::read_board(database, request);
    EXPECT_EQ(board.total(), 2);
    EXPECT_EQ(board.entries(0).rank(), 2);
    EXPECT_EQ(board.entries(0).time_ms(), 12'000);
  }
  EXPECT_EQ(leaderboard::read_profile(database, "second").wins(), 1);
}

}  // namespace
}  // namespace hairpin::test
