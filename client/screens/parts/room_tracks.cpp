#include "client/screens/parts/room_tracks.hpp"

#include "client/screens/parts/room_facts.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {

std::string room_objection(const api::Group& group, const shell::TrackChoice& track,
                           const track::EventListing& event) {
  if (track.is_own && track.server_hash.empty()) {
    return "Not published";
  }
  const race::Mode* mode = race::find_mode(event.mode);
  if (mode != nullptr && mode->racers > 0 && mode->racers < std::ssize(drivers_of(group))) {
    return fmt::format("Only for {} players", mode->racers);
  }
  return {};
}

void browse_room_tracks(shell::Context& context) {
  const api::Group& group = context.groups->group().value();
  // The player may have lost the room while they browsed.
  const auto is_still_there = [&context, code = group.code] {
    return context.groups && context.groups->group() && context.groups->group()->code == code;
  };
  const auto change_room = [&context, is_still_there](const TrackPick& pick) {
    if (!is_still_there()) {
      return;
    }
    edit_room(*context.groups, [&](api::Room& room) {
      room.track = pick.track;
      if (pick.mode != nullptr) {
        room.event = pick.event;
        room.mode = pick.mode->name;
      }
    });
  };
  const auto objection = [&context, is_still_there](const shell::TrackChoice& track,
                                                    const track::EventListing& event) {
    return is_still_there() ? room_objection(*context.groups->group(), track, event) : "";
  };
  open_tracks(context, {group.room.value().track, group.room->event, change_room, objection});
}

}  // namespace hairpin::screens
