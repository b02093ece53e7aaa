#include <csignal>
#include <mutex>
#include <set>

#include <netinet/tcp.h>

#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "services/common/migrations.hpp"
#include "tests/services/common/relay.hpp"
#include "tests/services/common/unavailable.hpp"
#include "tests/support/stores.hpp"

namespace hairpin::test {
namespace {

using services::Database;
using services::Transaction;

class PostgresClient : public WithStores {
 protected:
  std::string url_with_setting(const std::string& setting) const {
    return database_url + "&options=" + percent_encode("-c " + setting);
  }

  std::string key_value_form() {
    const std::size_t start = database_url.find(':', database_url.find("//")) + 1;
    return fmt::format("host=127.0.0.1 port={} user=hairpin dbname=postgres password={}",
                       database.query("SHOW port").front().text(0),
                       database_url.substr(start, database_url.find('@') - start));
  }
};

/// What the kernel has for a TCP option of a new connection to `url`.
int tcp_option_of(const std::string& url, int option) {
  Database client(url);
  const int port = client.query("SELECT inet_client_port()").front().integer(0);
  for (int descriptor = 0; descriptor < 1024; ++descriptor) {
    sockaddr_in own{};
    socklen_t size = sizeof own;
    int value = 0;
    socklen_t value_size = sizeof value;
    if (::getsockname(descriptor, reinterpret_cast<sockaddr*>(&own), &size) == 0 &&
        ntohs(own.sin_port) == port &&
        ::getsockopt(descriptor, IPPROTO_TCP, option, &value, &value_size) == 0) {
      return value;
    }
  }
  return -1;
}

TEST_F(PostgresClient, NoticesADeadPeerSoonUnlessTheOperatorSaysOtherwise) {
  const std::string plain = database_url.substr(0, database_url.find('?'));
  for (const auto& [url, joint] :
       {std::pair{plain, "?"}, {database_url, "&"}, {key_value_form(), " "}}) {
    EXPECT_EQ(tcp_option_of(url, TCP_USER_TIMEOUT), 25'000) << joint;
    EXPECT_EQ(tcp_option_of(url + joint + "tcp_user_timeout=77000", TCP_USER_TIMEOUT), 77'000);
    EXPECT_EQ(tcp_option_of(url + joint + "tcp_user_timeout=77000", TCP_KEEPIDLE), 10);
  }
  EXPECT_THAT(services::with_connection_defaults("postgres://me:why?@host/game"),
              testing::StartsWith("postgres://me:why?@host/game?connect_timeout="));
}

TEST_F(PostgresClient, StatementsHaveALimitWhichTheOperatorCanChange) {
  const auto limit_at = [](const std::string& url) {
    return Database(url).query("SHOW statement_timeout").front().text(0);
  };
  EXPECT_EQ(limit_at(database_url), "30s");
  EXPECT_EQ(limit_at(url_with_setting("statement_timeout=77s")), "77s");
  EXPECT_EQ(limit_at(url_with_setting("statement_timeout=0")), "0");
}

TEST_F(PostgresClient, MigrationsAndMaintenanceOutlastTheLimit) {
  Database hasty(url_with_setting("statement_timeout=200"));
  EXPECT_THROW(hasty.query("SELECT pg_sleep(20)"), Error);
  hasty.maintain("SELECT pg_sleep(0.6)");
  const Scratch scratch;
  std::filesystem::copy(share_folder() / "migrations/", scratch.path());
  write_file(scratch.path() / "9001_slow.sql", "SELECT pg_sleep(0.6)");
  EXPECT_THAT(services::Schema(scratch.path()).migrate(hasty), ElementsAre("9001_slow.sql"));
}

TEST_F(PostgresClient, GivesUpOnAServerThatIsPaused) {
  Database hasty(url_with_setting("statement_timeout=400"));
  pid_t backend = 0;
  const std::string why = why_unavailable([&] {
    hasty.transact([&](Transaction& transaction) {
      backend = transaction.query("SELECT pg_backend_pid()").front().integer(0);
      ::kill(backend, SIGSTOP);
      transaction.query("SELECT 1");
    });
  });
  ASSERT_GT(backend, 0);
  ::kill(backend, SIGCONT);
  EXPECT_THAT(why, HasSubstr("cannot be reached"));
  EXPECT_EQ(hasty.query("SELECT 7").front().integer(0), 7);
}

TEST_F(PostgresClient, ACommitWhoseAnswerIsLostIsNotMadeAgain) {
  Relay relay(database_url);
  Database distant(relay.url());
  distant.query("CREATE TABLE tally (n integer)");
  relay.lose_the_answer_to("COMMIT");
  EXPECT_THAT(why_unavailable([&] { distant.query("INSERT INTO tally VALUES (1)"); }),
              HasSubstr("cannot be reached"));
  EXPECT_EQ(distant.query("SELECT FROM tally").size(), 1);
}

TEST_F(PostgresClient, AFailedTransactionLeavesNothingForTheNextUserOfItsConnection) {
  database.query("CREATE TABLE tally (n integer)");
  const auto fail = [](Transaction& transaction) {
    transaction.query("INSERT INTO tally VALUES (1)");
    throw Error("No.");
  };
  EXPECT_EQ(error_of([&] { database.transact(fail); }), "No.");
  EXPECT_THAT(error_of([&] { database.query("SELECT 1 / 0"); }), HasSubstr("division by zero"));
  EXPECT_THAT(database.query("SELECT FROM tally"), IsEmpty());
}

TEST_F(PostgresClient, ManyWhoEachNeedTwoConnectionsShareThree) {
  Database narrow(database_url, 3, std::chrono::minutes(1));
  std::mutex mutex;
  std::set<int> backends;
  int finished = 0;
  const auto work = [&] {
    narrow.transact([&](Transaction& transaction) {
      const int outer = transaction.query("SELECT pg_backend_pid(), pg_sleep(0.02)")[0].integer(0);
      const int inner = narrow.query("SELECT pg_backend_pid()")[0].integer(0);
      const std::lock_guard lock(mutex);
      backends.insert({outer, inner});
      ++finished;
    });
  };
  {
    std::vector<std::jthread> callers(12);
    std::ranges::generate(callers, [&] { return std::jthread(work); });
  }
  EXPECT_EQ(finished, 12);
  EXPECT_LE(backends.size(), 3);
}

TEST_F(PostgresClient, ACallerWhoGetsNoConnectionIsToldSo) {
  Database narrow(database_url, 2, std::chrono::milliseconds(10));
  std::string why;
  narrow.transact([&](Transaction&) {
    const std::jthread other([&] { why = why_unavailable([&] { narrow.query("SELECT 1"); }); });
  });
  EXPECT_THAT(why, HasSubstr("busy"));
  EXPECT_EQ(narrow.query("SELECT 7").front().integer(0), 7);
}

TEST_F(PostgresClient, AReadOnlyDatabaseIsNotReady) {
  Database standby(url_with_setting("default_transaction_read_only=on"));
  EXPECT_THAT(why_unavailable([&] { services::Schema().check(standby); }), HasSubstr("read-only"));
  EXPECT_THAT(why_unavailable([&] { standby.query("DELETE FROM races"); }), HasSubstr("read-only"));
}

}  // namespace
}  // namespace hairpin::test
