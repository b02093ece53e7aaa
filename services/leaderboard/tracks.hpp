#pragma once

// The tracks that this server can race, in PostgreSQL.

#include <filesystem>
#include <vector>

#include <hairpin/v1/leaderboard.pb.h>

#include "core/track/track.hpp"
#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

struct PackedTrack {
  v1::TrackSummary summary;
  std::string package;
  std::string picture = {};  ///< A PNG.
};

/// Leaves the summary's name empty.
v1::TrackSummary summary_of(const track::Track& track);
std::string picture_of(const track::Track& track);

/// Reads and checks a track's folder. Throws Error, naming the file at fault.
PackedTrack pack_folder(const std::filesystem::path& folder);

/// The tracks in an operator's folder. One that is broken is skipped, and the log says why. Throws
/// Error only if `parent` itself cannot be read.
std::vector<PackedTrack> pack_own_tracks(const std::filesystem::path& parent);

/// Stores a track, and points its name at this version. Earlier versions stay, for their replays
/// and leaderboards. The first overload also draws the track's picture, unless one is already
/// stored.
void store_track(services::Database& database, PackedTrack track);
void store_track(services::Transaction& transaction, const PackedTrack& track);

/// Stores a version, and gives it no name.
void store_version(services::Transaction& transaction, const PackedTrack& track);

/// Lists the tracks, the operator's first. If `author` is a player's id, lists only that player's.
std::vector<v1::TrackSummary> list_tracks(services::Database& database,
                                          const std::string& author = {});

// Both throw Refusal if there is no such track. A reversed track is found once `ReversedTracks` has
// made it.
v1::TrackSummary find_track(services::Database& database, const std::string& name_or_hash);
std::string track_picture(services::Database& database, const std::string& hash);

}  // namespace hairpin::leaderboard
