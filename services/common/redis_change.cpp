#include "services/common/redis_change.hpp"

#include "services/common/refusal.hpp"

namespace hairpin::services {

void RedisChange::make(Redis& redis, const std::function<void(RedisChange&)>& body) {
  constexpr int most_tries = 64;
  for (int tries = 0; tries < most_tries; ++tries) {
    RedisChange change(redis);
    body(change);
    if (change.commit()) {
      return;
    }
  }
  throw Refusal(Reason::unavailable, "Too much is changing at once. Try again in a moment.");
}

const std::string& RedisChange::get(const std::string& key) {
  if (!read_.contains(key)) {
    read_[key] = redis_.command({"GET", key}).text;
  }
  return read_[key];
}

bool RedisChange::commit() {
  static constexpr const char* script =
#include "scripts/commit.lua.inc"
      ;
  std::vector<std::string> arguments{std::to_string(read_.size())};
  for (const auto& [key, value] : read_) {
    arguments.insert(arguments.end(), {key, value});
  }
  for (const std::vector<std::string>& command : commands_) {
    arguments.push_back(std::to_string(command.size()));
    arguments.insert(arguments.end(), command.begin(), command.end());
  }
  return redis_.evaluate(script, std::move(arguments)).integer == 1;
}

}  // namespace hairpin::services
