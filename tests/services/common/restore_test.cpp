#include "platform/files.hpp"
#include "services/common/migrations.hpp"
#include "services/leaderboard/races.hpp"
#include "tests/support/stores.hpp"
#include "tools/stack/backup.hpp"
#include "tools/stack/stores.hpp"

namespace hairpin::test {
namespace {

/// Its database is one that a server has started on and nobody has used, with a table to mark it.
class Restoring : public WithStores {
 public:
  ~Restoring() override { ::setenv("PATH", search_path_.c_str(), 1); }

 protected:
  Restoring() { database.query("CREATE TABLE from_before (n integer)"); }

  /// From here on, what the real pg_restore prints goes through sed.
  void edit_output_of_pg_restore(const std::string& edit) {
    const std::filesystem::path program = scratch.path() / "pg_restore";
    write_file(program, fmt::format("#!/bin/sh\n'{}' \"$@\" | sed '{}'\n",
                                    stack::postgres_client("pg_restore").string(), edit));
    std::filesystem::permissions(program, std::filesystem::perms::owner_all);
    ::setenv("PATH", (scratch.path().string() + ":" + search_path_).c_str(), 1);
  }

  void expect_refusal(const std::filesystem::path& file, const std::string& complaint) {
    EXPECT_THAT(error_of([&] { stack::restore(database_url, file); }), HasSubstr(complaint));
    EXPECT_THAT(database.query("SELECT FROM from_before UNION ALL SELECT FROM players"), IsEmpty());
    services::Schema().check(database);
  }

  void expect_the_released_contents() {
    services::Schema().check(database);
    EXPECT_EQ(database.query("SELECT FROM players WHERE name = 'Zoë'").size(), 1);
    EXPECT_EQ(database.query("SELECT FROM race_results").size(), 13);
    EXPECT_FALSE(database.query("SELECT FROM best_laps").empty());
    const std::string race = database.query("SELECT id FROM races").at(0).text(0);
    EXPECT_TRUE(leaderboard::load_race(database, race).has_replay());
  }

  const Scratch scratch;
  const std::filesystem::path released = fixture("release-0.1.0/database.backup");

 private:
  std::string search_path_ = std::getenv("PATH");
};

TEST_F(Restoring, AReleasedBackupComesBackWholeAndOnlyOnce) {
  stack::restore(database_url, released);
  expect_the_released_contents();
  EXPECT_THAT(error_of([&] { stack::restore(database_url, released); }), HasSubstr("is in use"));
}

TEST_F(Restoring, WorksWithTheSettingThatVersion17OfTheClientSends) {
  edit_output_of_pg_restore("/^SET lock_timeout/a SET transaction_timeout = 0;");
  stack::restore(database_url, released);
  expect_the_released_contents();
}

TEST_F(Restoring, ABackupThatIsCutShortChangesNothing) {
  const std::string whole = read_file(released);
  for (const std::size_t length : {std::size_t{100}, whole.size() * 3 / 4, whole.size() - 200}) {
    write_file(scratch.path() / "cut", whole.substr(0, length));
    expect_refusal(scratch.path() / "cut", "pg_restore failed");
  }
}

TEST_F(Restoring, AStatementThatTheServerRefusesChangesNothing) {
  edit_output_of_pg_restore("$a SELECT 1 / 0;");
  expect_refusal(released, "division by zero");
}

TEST_F(Restoring, ABackupFromALaterReleaseChangesNothing) {
  database.query("INSERT INTO schema_migrations (name) VALUES ('9999_later.sql')");
  stack::back_up(database_url, scratch.path() / "later");
  database.query("DELETE FROM schema_migrations WHERE name = '9999_later.sql'");
  expect_refusal(scratch.path() / "later", "from a later Hairpin");
}

}  // namespace
}  // namespace hairpin::test
