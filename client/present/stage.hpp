#pragma once

#include "client/netcode/race_view.hpp"
#include "client/scenery/scenery.hpp"
#include "core/ai/field.hpp"
#include "core/track/emitters.hpp"
#include "core/track/track_folder.hpp"

namespace hairpin::present {

/// A track with all that is worked out from it before it can be shown.
struct Stage {
  track::NamedTrack venue;
  std::shared_ptr<const scenery::Scenery> scenery;
  /// The author's, and those of the track's stands, fires, lakes and woods.
  std::vector<track::SoundEmitter> emitters;
  std::string choice;  ///< The track's name, whichever way it is driven.
  bool reversed = false;
};

/// This is slow, and safe on any thread.
std::shared_ptr<const Stage> build_stage(const track::NamedTrack& venue, bool reversed = false);

/// What a player chooses for a race against the AI.
struct OfflineRace {
  catalogue::CarPointer car;
  std::string name = {};
  std::uint32_t paint = 0;
  std::string event = {};  ///< An event that the track lacks means its first.
  std::string mode = {};   ///< Empty for the event's own.
  race::Weather weather = race::Weather::clear;
  race::TimeOfDay time = {};
  int laps = race::default_laps;
  int racers = race::default_grid;  ///< Counting the player.
  ai::SkillRange skills = {};
};

/// The settings of that race, with a new seed and the player last on the grid.
race::Settings offline_settings(const Stage& stage, const OfflineRace& wanted);

/// What stands on the grid behind the menus.
struct Showroom {
  catalogue::CarPointer car;
  std::uint32_t paint = 0;
  std::string event = {};
  race::Weather weather = race::Weather::clear;
  race::TimeOfDay time = {};

  bool operator==(const Showroom&) const = default;
};

/// The race that stands behind the menus. The stage may be of another mode than the showroom's car,
/// and the mode's default car then stands in. Throws Error if this release lacks the stage's mode.
race::Settings showroom_settings(const Stage& stage, const Showroom& showroom);

/// The racers of `settings` standing on their grid, for the menus' backdrop.
netcode::RaceView parked_view(const Stage& stage, const race::Settings& settings);

}  // namespace hairpin::present
