#pragma once

#include <filesystem>

#include "core/track/track_folder.hpp"

namespace hairpin::shell {

/// A track that the player can pick: in a folder here, or on the server.
struct TrackChoice {
  std::string name;
  std::string title;
  std::filesystem::path folder;                  ///< Empty if only the server has it.
  std::vector<track::EventListing> events = {};  ///< Empty until they are known.
  std::string author = {};                       ///< Of one that a player published.

  std::string byline() const { return author.empty() ? title : title + ", by " + author; }
  /// The one with this name, or else the default.
  track::EventListing event(std::string_view wanted) const;
};

std::vector<TrackChoice> shipped_choices();

/// Of a shipped car; of any other, just its name.
std::string car_title(const std::string& name);

}  // namespace hairpin::shell
