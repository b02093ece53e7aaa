#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/address.hpp"
#include "services/common/connection_pool.hpp"

namespace hairpin::services {

/// A nil reply leaves all three empty.
struct RedisReply {
  std::string text;
  std::int64_t integer = 0;
  std::vector<RedisReply> items;
};

/// Safe to share between threads. It connects when first used, and again after any break.
class Redis {
 public:
  /// `url` is redis://[[USER]:PASSWORD@]HOST[:PORT]. Throws Error if it is not.
  explicit Redis(std::string_view url);
  Redis(const Redis&) = delete;
  Redis& operator=(const Redis&) = delete;
  ~Redis();

  /// Arguments may be binary. The command is sent a second time if its connection proves to have
  /// been dead. Throws Refusal if Redis cannot be reached, and Error if it answers with an error.
  RedisReply command(const std::vector<std::string>& arguments);

  /// Runs a Lua script atomically, with `arguments` as ARGV.
  RedisReply evaluate(std::string_view script, std::vector<std::string> arguments);

 private:
  class Connection;

  Address address_;
  std::vector<std::string> sign_in_;
  ConnectionPool<Connection> pool_;
};

/// How long an instance, and each of its races, is taken to be alive after it last said so.
inline constexpr std::chrono::milliseconds race_lease{1500};

// The keys that more than one service uses.
inline constexpr const char* results_stream = "results";
inline constexpr const char* instances_key = "instances";
inline constexpr const char* instance_key_prefix = "instance:";

}  // namespace hairpin::services
