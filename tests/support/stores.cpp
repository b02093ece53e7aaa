#include "tests/support/stores.hpp"

#include "core/base/digest.hpp"
#include "core/base/folders.hpp"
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
  stack::PortPicker ports;
  std::string password = to_hex(secure_random(16));
  stack::Store postgres =
      stack::prepare_postgres(data, password, ports.pick("127.0.0.1", stack::Protocol::tcp));
  stack::Store redis =
      stack::prepare_redis(data, password, ports.pick("127.0.0.1", stack::Protocol::tcp));
  stack::Supervisor supervisor;
};

const RunningStores& running_stores() {
  static const RunningStores stores;
  return stores;
}

}  // namespace

WithStores::WithStores()
    : database(running_stores().postgres.url), redis(running_stores().redis.url) {
  database.transact([](services::Transaction& transaction) {
    transaction.run_script("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  });
  services::migrate(database, share_folder() / "migrations");
  redis.command({"FLUSHALL"});
}

}  // namespace hairpin::test
