#pragma once

#include <atomic>

#include "services/common/postgres.hpp"
#include "services/common/redis.hpp"

namespace hairpin::leaderboard {

/// Moves finished races from the Redis stream into PostgreSQL. Delivery is at least once; the
/// effect is exactly once, since a race is keyed by its id.
class ResultReader {
 public:
  ResultReader(services::Redis& redis, services::Database& database, bool rank_bots);

  /// Waits briefly for results and stores them, with any that another reader left unfinished.
  void read_some();

  std::int64_t races_stored() const { return races_stored_; }

 private:
  void store(const services::RedisReply& entry);

  services::Redis& redis_;
  services::Database& database_;
  bool rank_bots_;
  std::string consumer_;
  bool has_group_ = false;
  std::atomic<std::int64_t> races_stored_ = 0;
};

}  // namespace hairpin::leaderboard
