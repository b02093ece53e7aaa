#include "tests/support/stores.hpp"

#include "core/base/digest.hpp"
#include "platform/folders.hpp"
#include "services/common/migrations.hpp"
#include "tools/stack/ports.hpp"
#include "tools/stack/stores.hpp"
#include "tools/stack/supervisor.hpp"

namespace hairpin::test {
namespace {

struct RunningStores {
  RunningStores() {
    supervisor.start(postgres.command);
    supervisor.start(redis.command);
    supervisor.wait_until([&] {
      services::Redis(redis.url).command({"PING"});
      services::Database(postgres.url).query("SELECT 1");
    });
  }

  Scratch scratch;
  stack::DataFolder data{scratch.path()};
  std::string password = to_hex(secure_random(16));
  stack::Store postgres =
      stack::prepare_postgres(data, password, stack::pick_port("127.0.0.1", stack::Protocol::tcp));
  stack::Store redis =
      stack::prepare_redis(data, password, stack::pick_port("127.0.0.1", stack::Protocol::tcp));
  stack::Supervisor supervisor;
};

const RunningStores& running_stores() {
  static const RunningStores stores;
  return stores;
}

}  // namespace

WithStores::WithStores()
    : database_url(running_stores().postgres.url),
      redis_url(running_stores().redis.url),
      database(database_url),
      redis(redis_url),
      redis_admin("redis://" + redis_url.substr(redis_url.find(':', redis_url.find("//")))) {
  database.transact([](services::Transaction& transaction) {
    transaction.run_script("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  });
  services::Schema(share_folder() / "migrations").migrate(database);
  // Tests use these two to look and to wreck. `hairpin up` allows its services neither.
  redis_admin.command({"ACL", "SETUSER", "hairpin", "+flushall", "+keys"});
  redis.command({"FLUSHALL"});
}

}  // namespace hairpin::test
