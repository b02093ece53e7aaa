#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/address.hpp"
#include "services/common/connection_pool.hpp"

namespace hairpin::services {

/// One reply from Redis. A nil reply leaves all three fields empty.
struct RedisReply {
  std::string text;
  std::int64_t integer = 0;
  std::vector<RedisReply> items;
};

/// A pool of connections to Redis, safe to share between threads. It connects when first used, and
/// again after any break.
class Redis {
 public:
  /// `url` is redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]. Throws Error if it is not.
  explicit Redis(std::string_view url);
  Redis(const Redis&) = delete;
  Redis& operator=(const Redis&) = delete;
  ~Redis();

  /// Arguments may be binary. The command is sent at most once. Throws Error if Redis rejects it,
  /// and Refusal if Redis is full, read-only or out of reach. If only the answer was lost, the
  /// command has been run all the same.
  RedisReply command(const std::vector<std::string>& arguments);

  /// Runs a Lua script atomically, with `arguments` as ARGV.
  RedisReply evaluate(std::string_view script, std::vector<std::string> arguments);

  /// Throws Refusal unless Redis takes writes.
  void check_writable();

 private:
  class Connection;

  std::unique_ptr<Connection> live_connection();

  Address address_;
  std::vector<std::vector<std::string>> greeting_;  ///< The commands that open a connection.
  ConnectionPool<Connection> pool_;
};

/// How long an instance, and each of its races, counts as alive after its last renewal.
inline constexpr std::chrono::milliseconds race_lease{1500};

// The keys that more than one service uses.
inline constexpr const char* results_stream = "results";
inline constexpr const char* outcome_key_prefix = "outcome:";
inline constexpr const char* instances_key = "instances";
inline constexpr const char* instance_key_prefix = "instance:";

}  // namespace hairpin::services
