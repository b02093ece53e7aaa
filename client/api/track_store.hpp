#pragma once

#include "client/api/gateway.hpp"
#include "core/track/track_folder.hpp"

namespace hairpin::api {

/// The track with this hash: a shipped one of that name if it is the same, else one from the user's
/// cache, else the server's, which is checked and then cached.
track::NamedTrack obtain_track(const Gateway& gateway, const std::string& name,
                               const std::string& hash);

}  // namespace hairpin::api
