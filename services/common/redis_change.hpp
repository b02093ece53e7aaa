#pragma once

#include <functional>
#include <map>

#include "services/common/redis.hpp"

namespace hairpin::services {

/// Reads strings from Redis, and gathers commands that are run only if none of them has changed.
class RedisChange {
 public:
  /// Runs `body`, and again until its commands have gone through. Throws Refusal if others keep
  /// getting in first.
  static void make(Redis& redis, const std::function<void(RedisChange&)>& body);

  /// Empty if there is no such key. It does not see this change's own commands.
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
