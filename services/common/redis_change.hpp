#pragma once

#include <functional>
#include <map>

#include "services/common/redis.hpp"

namespace hairpin::services {

/// An optimistic transaction. It reads strings from Redis, and gathers commands that run only if
/// none of those strings has changed.
class RedisChange {
 public:
  /// Runs `body`, and repeats it until its commands commit. Throws Refusal if it keeps losing to
  /// other changes.
  static void make(Redis& redis, const std::function<void(RedisChange&)>& body);

  /// Returns an empty string if there is no such key. It does not see this change's own commands.
  const std::string& get(const std::string& key);

  void run(std::vector<std::string> command) { commands_.push_back(std::move(command)); }

 private:
  explicit RedisChange(Redis& redis) : redis_(redis) {}
  bool commit();

  Redis& redis_;
  std::map<std::string, std::string> read_;
  std::vector<std::vector<std::string>> commands_;
};

}  // namespace hairpin::services
