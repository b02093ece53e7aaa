#pragma once

#include "core/base/address.hpp"
#include "core/race/settings.hpp"
#include "core/wire/handshake.hpp"

namespace hairpin::api {

/// All that a client needs to connect to a race.
struct Match {
  std::string race_id;
  Address instance;
  int seat = 0;
  wire::Invitation invitation;
  race::Settings settings;
  bool spectator = false;  ///< Then `seat` is only the first racer to follow.
  std::int64_t epoch = 0;  ///< Rises when the race moves to another instance.

  // The client asks this gateway where a silent race has gone, unless the token is empty.
  Address gateway = {};
  std::string token = {};
  bool fast_clock = false;  ///< The server is a test's, and drivers may hurry the race.
};

/// Throws Error, saying which side to update, unless this game can race on a server with the
/// `protocol_version` and `physics_version` in this object.
void check_versions(const JsonView& server);

/// Reads a match from the API's JSON. Throws Error as `check_versions` does.
Match read_match(const JsonView& json, const Address& gateway, const std::string& token);

}  // namespace hairpin::api
