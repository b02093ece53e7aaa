#include "services/matchmaking/shares.hpp"

#include "services/common/refusal.hpp"

namespace hairpin::matchmaking {
namespace {

constexpr const char* shared_script =
#include "scripts/shared.lua.inc"
    ;

}  // namespace

services::RedisReply run_with_shared(services::Redis& redis, std::string_view script,
                                     std::vector<std::string> arguments) {
  return redis.evaluate(shared_script + std::string(script), std::move(arguments));
}

std::string holder_key(const std::string& region, const std::string& address) {
  return address.empty() ? "" : fmt::format("held:{}:{}", region, address);
}

void refuse_share() {
  throw services::Refusal(services::Reason::conflict,
                          "Races from your network address already hold a quarter of this "
                          "server, which is the limit. Try again when one has ended.");
}

}  // namespace hairpin::matchmaking
