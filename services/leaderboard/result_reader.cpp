#include "services/leaderboard/result_reader.hpp"

#include "core/base/digest.hpp"
#include "services/common/logging.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/races.hpp"

namespace hairpin::leaderboard {
namespace {

using services::results_stream;

constexpr const char* reader_group = "leaderboard";
constexpr const char* abandoned_after_ms = "5000";

}  // namespace

ResultReader::ResultReader(services::Redis& redis, services::Database& database, bool rank_bots)
    : redis_(redis),
      database_(database),
      rank_bots_(rank_bots),
      consumer_(to_hex(secure_random(8))) {}

void ResultReader::read_some() {
  // Create the consumer group again after any failure, since Redis may have restarted empty. It is
  // no error if the group exists.
  if (!std::exchange(has_group_, false)) {
    redis_.evaluate("redis.pcall('XGROUP', 'CREATE', ARGV[1], ARGV[2], 0, 'MKSTREAM')",
                    {results_stream, reader_group});
  }
  const auto abandoned = redis_.command({"XAUTOCLAIM", results_stream, reader_group, consumer_,
                                         abandoned_after_ms, "0", "COUNT", "8"});
  for (const auto& entry : abandoned.items.at(1).items) {
    store(entry);
  }
  const auto fresh = redis_.command({"XREADGROUP", "GROUP", reader_group, consumer_, "COUNT", "8",
                                     "BLOCK", "300", "STREAMS", results_stream, ">"});
  for (const auto& stream : fresh.items) {
    for (const auto& entry : stream.items.at(1).items) {
      store(entry);
    }
  }
  has_group_ = true;
}

void ResultReader::store(const services::RedisReply& entry) {
  const std::string& id = entry.items.at(0).text;
  v1::FinishedRace finished;
  if (!finished.ParseFromString(entry.items.at(1).items.at(1).text) || !finished.has_race()) {
    spdlog::error("Entry {} of the results stream is not a race, and is dropped.", id);
  } else {
    try {
      if (store_race(database_, finished, rank_bots_)) {
        ++races_stored_;
        services::log_race(finished.race().id()).info("The result is stored.");
      }
    } catch (const services::Refusal&) {
      throw;
    } catch (const Error& error) {
      // The result stays in the stream to be tried again, without holding up the races behind it.
      services::log_race(finished.race().id())
          .error("The result cannot be stored: {}", error.what());
      return;
    }
  }
  // Acknowledge only after the commit: a crash between the two repeats the result, which is
  // harmless.
  redis_.evaluate(
      "redis.call('XACK', ARGV[1], ARGV[2], ARGV[3]) redis.call('XDEL', ARGV[1], ARGV[3])",
      {results_stream, reader_group, id});
}

}  // namespace hairpin::leaderboard
