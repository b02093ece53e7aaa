#pragma once

#include <vector>

#include "client/api/gateway.hpp"
#include "transport/listing.hpp"

namespace hairpin::api {

/// The servers that a directory lists. An entry that is not fit to show is left out.
std::vector<transport::Listing> listed_servers(const Gateway& directory);

enum class VersionFit { same, server_is_older, game_is_older };

VersionFit version_fit(const transport::Listing& server);

}  // namespace hairpin::api
