#include "tests/support/stores.hpp"

#include <thread>

#include "core/base/error.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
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
  EXPECT_GT(redis_admin.command({"CLIENT", "KILL", "USER", "hairpin"}).integer, 0);
  EXPECT_EQ(redis.command({"PING"}).text, "PONG");
}

TEST_F(Stores, MigrationsApplyOnceAndAllOrNone) {
  const Scratch scratch;
  std::filesystem::copy(share_folder() / "migrations/", scratch.path());
  EXPECT_THAT(services::Schema(scratch.path()).migrate(database), IsEmpty());

  write_file(scratch.path() / "9001_good.sql", "CREATE TABLE later (n integer);");
  write_file(scratch.path() / "9002_bad.sql", "CREATE TABEL oops;");
  EXPECT_THROW(services::Schema(scratch.path()).migrate(database), Error);
  EXPECT_EQ(database.query("SELECT to_regclass('later')").front().text(0), "");
  EXPECT_THAT(error_of([&] { services::Schema(scratch.path()).check(database); }),
              HasSubstr("hairpin migrate"));

  std::filesystem::remove(scratch.path() / "9002_bad.sql");
  EXPECT_THAT(services::Schema(scratch.path()).migrate(database), ElementsAre("9001_good.sql"));
  EXPECT_THAT(error_of([&] { services::Schema(share_folder() / "migrations").migrate(database); }),
              HasSubstr("from a later Hairpin"));
  EXPECT_THROW(services::Schema().refuse_foreign(database), services::ForeignSchema);

  write_file(scratch.path() / "9001_good.sql", "CREATE TABLE later (n bigint);");
  EXPECT_THAT(error_of([&] { services::Schema(scratch.path()).migrate(database); }),
              HasSubstr("has been changed"));
}

TEST_F(Stores, OfManyWhoMigrateAtOnceOneDoesIt) {
  const Scratch scratch;
  std::filesystem::copy(share_folder() / "migrations/", scratch.path());
  write_file(scratch.path() / "9001_slow.sql",
             "SELECT pg_sleep(0.2); CREATE TABLE later (n integer);");
  services::Schema().check(database);
  std::atomic<std::size_t> applied = 0;
  {
    const auto migrate = [&] {
      applied += services::Schema(scratch.path()).migrate(database).size();
    };
    const std::array replicas{std::jthread(migrate), std::jthread(migrate), std::jthread(migrate)};
  }
  EXPECT_EQ(applied, 1);
}

}  // namespace
}  // namespace hairpin::test
