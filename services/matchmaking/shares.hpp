#pragma once

// What the scripts that limit one address's share of a region have in common.

#include "services/common/redis.hpp"

namespace hairpin::matchmaking {

/// Runs a script after scripts/shared.lua.
services::RedisReply run_with_shared(services::Redis& redis, std::string_view script,
                                     std::vector<std::string> arguments);

/// The key that lists an address's races. Empty if the address is.
std::string holder_key(const std::string& region, const std::string& address);

[[noreturn]] void refuse_share();

}  // namespace hairpin::matchmaking
