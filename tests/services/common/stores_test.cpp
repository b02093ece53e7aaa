#include "tests/support/stores.hpp"

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/folders.hpp"
#include "services/common/migrations.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using Stores = WithStores;

TEST_F(Stores, CarryEveryByteValue) {
  std::string bytes;
  for (int value = 0; value < 256; ++value) {
    bytes.push_back(static_cast<char>(value));
  }
  EXPECT_EQ(database.query("SELECT $1::bytea", services::Blob{bytes}).front().blob(0), bytes);
  EXPECT_EQ(redis.command({"ECHO", bytes}).text, bytes);
}

TEST_F(Stores, ReconnectWhenAnIdleConnectionHasBeenCut) {
  database.transact([&](services::Transaction& outer) {
    // A second connection, which goes idle and is then ended from the first.
    const std::string other = database.query("SELECT pg_backend_pid()").front().text(0);
    outer.query("SELECT pg_terminate_backend($1, 5000)", other);
    EXPECT_EQ(database.query("SELECT 7").front().integer(0), 7);
  });
  redis.command({"CLIENT", "KILL", "TYPE", "normal", "SKIPME", "no"});
  EXPECT_EQ(redis.command({"PING"}).text, "PONG");
}

TEST_F(Stores, MigrationsApplyOnceAndAllOrNone) {
  const Scratch scratch;
  std::filesystem::copy(share_folder() / "migrations/", scratch.path());
  EXPECT_THAT(services::migrate(database, scratch.path()), IsEmpty());

  write_file(scratch.path() / "9001_good.sql", "CREATE TABLE later (n integer);");
  write_file(scratch.path() / "9002_bad.sql", "CREATE TABEL oops;");
  EXPECT_THROW(services::migrate(database, scratch.path()), Error);
  EXPECT_THROW(services::check_migrated(database, "later"), Error);

  std::filesystem::remove(scratch.path() / "9002_bad.sql");
  EXPECT_THAT(services::migrate(database, scratch.path()), ElementsAre("9001_good.sql"));
  EXPECT_THAT(error_of([&] { services::migrate(database, share_folder() / "migrations"); }),
              HasSubstr("from a later Hairpin"));
}

}  // namespace
}  // namespace hairpin::test
