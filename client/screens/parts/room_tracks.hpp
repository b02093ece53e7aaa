#pragma once

// Choosing a room's track.

#include "client/shell/context.hpp"

namespace hairpin::screens {

/// Says in a few words why the group cannot race an event. Empty if it can.
std::string room_objection(const api::Group& group, const shell::TrackChoice& track,
                           const track::EventListing& event);

/// Opens the browser, to change the track of the room that the player hosts.
void browse_room_tracks(shell::Context& context);

}  // namespace hairpin::screens
