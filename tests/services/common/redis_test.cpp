#include "services/matchmaking/failover.hpp"
#include "services/race_instance/checkpoint_store.hpp"
#include "tests/services/common/relay.hpp"
#include "tests/services/common/unavailable.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/stores.hpp"
#include "tools/stack/ports.hpp"
#include "tools/stack/stores.hpp"

namespace hairpin::test {
namespace {

using RedisClient = WithStores;

TEST_F(RedisClient, AWriteWhoseAnswerIsLostIsNotSentAgain) {
  Relay relay(redis_url);
  services::Redis distant(relay.url());
  distant.command({"PING"});
  relay.lose_the_answer_to("INCR");
  EXPECT_THAT(why_unavailable([&] {
                distant.command({"INCR", "count"});
              }),
              HasSubstr("cannot be reached"));
  EXPECT_EQ(distant.command({"GET", "count"}).text, "1");
}

TEST_F(RedisClient, AUrlMayHaveADatabaseASlashAndAnEscapedUser) {
  redis.command({"SET", "where", "zero"});
  services::Redis(redis_url + "/3").command({"SET", "where", "three"});
  for (const auto& [ending, expected] :
       {std::pair{"/", "zero"}, {"/0", "zero"}, {"/0/", "zero"}, {"/3/", "three"}}) {
    EXPECT_EQ(services::Redis(redis_url + ending).command({"GET", "where"}).text, expected);
  }
  redis_admin.command({"ACL", "SETUSER", "a@b:c", "on", ">p/w@", "+@all"});
  services::Redis escaped("redis://a%40b%3Ac:p%2Fw%40" + redis_url.substr(redis_url.find('@')));
  EXPECT_EQ(escaped.command({"ACL", "WHOAMI"}).text, "a@b:c");
  redis_admin.command({"ACL", "SETUSER", "pasted", "on", ">a/b@c#d?%[", "+@all"});
  services::Redis pasted("redis://pasted:a/b@c#d?%[" + redis_url.substr(redis_url.find('@')));
  EXPECT_EQ(pasted.command({"ACL", "WHOAMI"}).text, "pasted");
  for (const char* ending : {"/x", "/-1", "/0/1"}) {
    EXPECT_THAT(error_of([&] { const services::Redis bad(redis_url + ending); }),
                HasSubstr("number of a database"));
  }
}

TEST_F(RedisClient, AServerThatTakesNoWritesIsUnavailable) {
  for (const auto& [setting, code] :
       {std::pair{"maxmemory", "OOM"}, {"min-replicas-to-write", "NOREPLICAS"}}) {
    redis_admin.command({"CONFIG", "SET", setting, "1"});
    EXPECT_THAT(why_unavailable([&] { redis.check_writable(); }), HasSubstr(code));
    EXPECT_THAT(why_unavailable([&] { redis.evaluate("redis.call('SET', 'a', 1)", {}); }),
                HasSubstr(code));
    redis_admin.command({"CONFIG", "SET", setting, "0"});
    redis.check_writable();
  }
  for (const char* error : {"READONLY replica", "MISCONF disk", "ERR script:1: -OOM in Redis 6"}) {
    EXPECT_THAT(
        why_unavailable([&] { redis.evaluate("return redis.error_reply(ARGV[1])", {error}); }),
        HasSubstr(error));
  }
  EXPECT_THAT(error_of([&] { redis.command({"INFO"}); }), HasSubstr("refused a command: NOPERM"));
}

TEST_F(RedisClient, AServerOutOfMemoryIsStillGivenTheResultOfARaceThatEnds) {
  const services::RpcClient<v1::Leaderboard> never_called{"The leaderboard", "127.0.0.1:0", ""};
  race_instance::ResultReporter reporter(redis, never_called);
  race_instance::CheckpointStore checkpoints(redis, reporter, {"id", "instance:1", "main"});
  SimulatedRace race(0, 1);
  for (const char* id : {"ended", "running"}) {
    v1::StoredRace stored;
    stored.mutable_request()->set_race_id(id);
    checkpoints.add(stored, 0, 0, race.host.recorder_of("race"));
  }
  checkpoints.sync();
  v1::FinishedRace result;
  result.mutable_race()->set_id("ended");
  checkpoints.finish(0, result);

  redis_admin.command({"CONFIG", "SET", "maxmemory", "1"});
  EXPECT_THAT(why_unavailable([&] { checkpoints.sync(); }), HasSubstr("OOM"));
  redis_admin.command({"CONFIG", "SET", "maxmemory", "0"});
  EXPECT_EQ(redis.command({"XLEN", services::results_stream}).integer, 1);
  EXPECT_EQ(checkpoints.races_held(), 1);
}

TEST(RedisRestart, KeepsWhatWasWrittenButForgetsThatLeasesWereWatched) {
  const Scratch scratch;
  const stack::DataFolder data(scratch.path());
  stack::Store store =
      stack::prepare_redis(data, "password", stack::pick_port("127.0.0.1", stack::Protocol::tcp));
  store.command.stop_signal = platform::StopSignal::kill;
  services::Redis redis(store.url);
  for (const int restarts : {0, 1}) {
    const platform::Process server = stack::start_process(store.command);
    for (int tries = 0; tries < 3000 && !why_unavailable([&] { redis.check_writable(); }).empty();
         ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    EXPECT_EQ(redis.command({"EXISTS", "lease_watch"}).integer, 0);
    matchmaking::Failover(redis, "", std::chrono::hours(1)).note_redis_alive();
    EXPECT_EQ(redis.command({"EXISTS", "lease_watch"}).integer, 1);
    EXPECT_EQ(redis.command({"INCR", "starts"}).integer, restarts + 1);
  }
}

}  // namespace
}  // namespace hairpin::test
