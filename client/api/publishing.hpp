#pragma once

#include "client/api/gateway.hpp"
#include "core/track/track_format.hpp"

namespace hairpin::api {

struct Publication {
  std::string name;  ///< The name that players race it by.
  std::string hash;
  std::string author;
  std::string page;  ///< The URL of its leaderboards.
  std::vector<std::string> warnings;
};

/// The token to publish with on a server: the one that was published with before; else the one
/// that the game is signed in with; else a new guest's. It is kept, since only its account can
/// publish a new version.
std::string author_token(const Gateway& server);

/// Publishes a new version if the account has used this name before. It waits for the
/// server's check, and throws Refused with the first error that it finds.
Publication publish_track(const Gateway& server, const std::string& token, const std::string& name,
                          const track::TrackFiles& files);

}  // namespace hairpin::api
