#pragma once

#include "client/netcode/race_view.hpp"

namespace hairpin::present {

/// What the HUD says of the session as a whole.
struct SessionClock {
  std::string label;
  std::optional<double> seconds_left = {};  ///< Empty for a session with no end in sight.
};

/// Empty for a race of so many laps, until its winner has finished.
std::optional<SessionClock> session_clock(const race::Settings& settings,
                                          const netcode::RaceView& view);

/// Such as "Qualifying".
std::string session_title(race::SessionKind kind);

}  // namespace hairpin::present
