#pragma once

#include "core/base/error.hpp"
#include "core/race/settings.hpp"

namespace hairpin::race {

/// What a session's check needs to know of an event. A track's summary tells as much as the track.
struct SessionVenue {
  std::string_view track_name;
  std::string_view event;
  bool timed = false;   ///< The event's goal is the best time.
  bool closed = false;  ///< The road is a circuit.
};

/// Throws Error, naming the cause, if the event cannot have this session in this mode.
inline void check_session_fits(const Session& session, const Mode& mode,
                               const SessionVenue& venue) {
  if (session.kind != SessionKind::race || mode.against_the_clock) {
    if (!venue.timed) {
      throw Error(
          R"(The event "{}" of {} is not timed, so it has no practice, qualifying or time trial.)",
          venue.event, venue.track_name);
    }
  } else if (session.seconds > 0 && !venue.closed) {
    throw Error("Only a race on a circuit can go by time.");
  }
}

}  // namespace hairpin::race
