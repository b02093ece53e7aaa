#pragma once

// Finding tracks by their game and by words.

#include "client/shell/track_choice.hpp"
#include "core/race/mode.hpp"

namespace hairpin::shell {

/// A heading under which tracks are listed: one mode, the time trials of every mode, or everything.
struct Game {
  std::string title;
  std::string summary;
  const race::Mode* mode = nullptr;
  bool is_time_trial = false;

  bool is_everything() const { return mode == nullptr && !is_time_trial; }
  /// The mode in which this game runs an event. Null if it does not have the event.
  const race::Mode* mode_for(const track::EventListing& event) const;
  /// The event named `wanted` if this game has it, or else the track's first that it has.
  std::optional<track::EventListing> event_on(const TrackChoice& track,
                                              std::string_view wanted = {}) const;
};

/// Everything, then each mode that has events of its own, and last the time trials.
std::vector<Game> all_games();

/// What players call the game that an event is in, such as "Circuit".
std::string game_title(const track::EventListing& event);

/// The indices of the tracks that are in `game`, and have all of `words` somewhere in their title,
/// name, author, events or games. Letter case does not matter.
std::vector<std::size_t> search_tracks(const std::vector<TrackChoice>& tracks, const Game& game,
                                       const std::string& words);

}  // namespace hairpin::shell
