#pragma once

#include <functional>

#include "client/shell/track_choice.hpp"
#include "core/race/mode.hpp"

namespace hairpin::screens {

struct TrackPick {
  std::string track;
  std::string event;
  const race::Mode* mode = nullptr;  ///< Null unless the player picked a game too.
};

/// What a screen asks of the browser of tracks.
struct TrackBrowsing {
  std::string track;  ///< The present choice, on which the browser opens.
  std::string event;
  /// Called after the browser has closed, unless the player went back.
  std::function<void(const TrackPick&)> on_pick;
  /// Says in a few words why an event cannot be picked. Empty words mean that it can.
  std::function<std::string(const shell::TrackChoice&, const track::EventListing&)> objection = {};
  std::string game = {};  ///< The title of the game to list at first. If empty, all are listed.
};

}  // namespace hairpin::screens
