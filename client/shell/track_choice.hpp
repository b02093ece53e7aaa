#pragma once

#include <filesystem>

#include "core/track/track_folder.hpp"

namespace hairpin::shell {

/// A track that the player can pick: in a folder here, or on the server.
struct TrackChoice {
  std::string name;
  std::string title;
  std::filesystem::path folder;  ///< Empty if only the server has it.
  std::vector<track::EventListing> events =
      {};                   ///< Empty until the server has listed or sent the track.
  std::string author = {};  ///< Empty unless a player published the track.

  std::string byline() const { return author.empty() ? title : title + ", by " + author; }
  /// The event with this name, or else the track's first.
  track::EventListing event(std::string_view wanted) const;
};

std::vector<TrackChoice> shipped_choices();

/// The title of a shipped car. For any other car, this is just its name.
std::string car_title(const std::string& name);

}  // namespace hairpin::shell
