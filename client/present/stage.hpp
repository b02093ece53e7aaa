#pragma once

#include <filesystem>

#include "client/api/gateway.hpp"
#include "client/netcode/race_view.hpp"
#include "client/scenery/scenery.hpp"
#include "client/shell/preferences.hpp"
#include "core/ai/field.hpp"
#include "core/track/emitters.hpp"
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

/// A track with all that is worked out from it before it can be shown.
struct Stage {
  track::NamedTrack venue;
  std::shared_ptr<const scenery::Scenery> scenery;
  std::vector<track::Emitter>
      emitters;        ///< Its author's, and those of its stands, fires, lakes and woods.
  std::string choice;  ///< The track's name, whichever way it is driven.
  bool reversed = false;
};

/// Slow, and safe on any thread.
std::shared_ptr<const Stage> build_stage(const track::NamedTrack& venue, bool reversed = false);

/// An offline race, with the player last on the grid.
rules::RaceSettings practice_settings(const Stage& stage, const std::string& name,
                                      const std::string& mode, const sim::CarFile& car,
                                      const PracticeOptions& options);

/// The cars of `settings` standing on their grid, for the menus' backdrop.
netcode::RaceView parked_view(const Stage& stage, const rules::RaceSettings& settings);

}  // namespace hairpin::shell
