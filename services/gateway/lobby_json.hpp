#pragma once

// The lobby's messages as the public API shows them.

#include <hairpin/v1/groups.pb.h>

#include "services/common/clock.hpp"
#include "services/gateway/api_json.hpp"

namespace hairpin::v1 {

Json api_json(const Player& player);
Json api_json(const AuthenticateResponse& caller, const GetAccountResponse& account);
Json api_json(const Garage& garage);
Json api_json(const ChatLine& line);

/// Leaves out the group's chat. Its clocks are as they are at `now_ms`.
Json api_json(const Group& group, std::int64_t now_ms = services::unix_milliseconds());

}  // namespace hairpin::v1
