#include "client/screens/parts/room_rows.hpp"

#include "client/screens/parts/choice_rows.hpp"

namespace hairpin::screens {

ui::Choices<std::string> mode_choices(const std::string& event_mode) {
  ui::Choices<std::string> choices;
  for (const race::Mode* mode : race::modes_for_event(event_mode)) {
    choices.emplace_back(mode->name, mode->title);
  }
  return choices;
}

void RoomRows::add_to(ui::Column& rows) {
  add_track(rows);
  const race::Mode& mode = add_event(rows);
  if (mode.has_weather) {
    add_weather(rows);
  }
  add_ai(rows);
  if (!mode.has_combat) {
    add_contact(rows);
  }
  if (mode.racers == 0) {
    add_count(rows, "SEATS", &api::Room::grid, race::max_racers);
  }
  rows.chooser<bool>("WHO CAN JOIN", room().listed, {{false, "By code"}, {true, "Anyone"}}, {},
                     [this](bool listed) { edit([=](api::Room& room) { room.listed = listed; }); });
}

void RoomRows::edit(const std::function<void(api::Room&)>& change) const {
  api::Room changed = room();
  change(changed);
  groups_->change_room(api::with_edits(room(), changed));
}

/// The row steps over any track whose mode is for fewer players than the room has.
void RoomRows::add_track(ui::Column& rows) {
  const std::size_t members = groups_->group().value().members.size();
  std::vector<std::string> names;
  std::string title = room().track;
  for (const shell::TrackChoice& track : choice_->tracks()) {
    const race::Mode* mode = race::find_mode(track.event({}).mode);
    const bool is_too_small =
        mode != nullptr && mode->racers > 0 && std::cmp_less(mode->racers, members);
    if (track.name == room().track || !is_too_small) {
      names.push_back(track.name);
    }
    title = track.name == room().track ? track.byline() : title;
  }
  rows.stepper("TRACK", title, [this, names](int step) {
    edit([&](api::Room& room) { room.track = tracks_.step(names, room.track, step); });
  });
}

/// A road has rows for the mode and the laps. Any other track has one for the event, which brings
/// its own mode. Until the server has answered a change of track, the room has the last track's
/// mode.
const race::Mode& RoomRows::add_event(ui::Column& rows) {
  const auto track = std::ranges::find(choice_->tracks(), room().track, &shell::TrackChoice::name);
  const bool is_known = track != choice_->tracks().end();
  const track::EventListing event =
      is_known ? track->event(room().event)
               : track::EventListing{room().event, room().event, room().mode};
  const race::Mode* found = race::find_mode(event.mode);
  if (found != nullptr && found->on_a_road) {
    const race::Mode* asked = race::find_mode(room().mode);
    const bool suits = asked != nullptr && asked->event_mode() == found->event_mode();
    rows.chooser<std::string>(
        "MODE", suits ? room().mode : event.mode, mode_choices(std::string(found->event_mode())),
        {}, [this](const auto& mode) { edit([&](api::Room& room) { room.mode = mode; }); });
    add_count(rows, "LAPS", &api::Room::laps, race::max_laps);
  } else if (is_known && track->events.size() > 1) {
    std::vector<std::string> names(track->events.size());
    std::ranges::transform(track->events, names.begin(), &track::EventListing::name);
    rows.stepper("EVENT", event.title, [this, names, event](int step) {
      edit([&](api::Room& room) { room.event = events_.step(names, event.name, step); });
    });
  }
  return found == nullptr ? race::default_mode() : *found;
}

void RoomRows::add_weather(ui::Column& rows) const {
  const race::Options& options = room().options;
  rows.chooser<race::Weather>(
      "WEATHER", options.weather, weather_choices(), std::string(name_of(options.weather)),
      [this](auto weather) { edit([&](api::Room& room) { room.options.weather = weather; }); });
  rows.chooser<std::string>(
      "TIME OF DAY", name_of(options.time), time_choices(), name_of(options.time),
      [this](const auto& time) {
        edit([&](api::Room& room) { room.options.time = race::TimeOfDay::parse(time); });
      });
}

void RoomRows::add_ai(ui::Column& rows) const {
  rows.chooser<std::pair<bool, bool>>(
      "AI IN EMPTY SEATS", {room().ai, room().ai && room().options.rubber_banding},
      {{{true, false}, "On"}, {{false, false}, "Off"}, {{true, true}, "On, keeps near"}}, {},
      [this](auto chosen) {
        edit([&](api::Room& room) { std::tie(room.ai, room.options.rubber_banding) = chosen; });
      });
}

void RoomRows::add_contact(ui::Column& rows) const {
  rows.chooser<std::pair<bool, bool>>(
      "CONTACT", {room().options.contact, room().options.damage || !room().options.contact},
      {{{true, true}, "On"}, {{false, true}, "Off"}, {{true, false}, "On, no damage"}}, {},
      [this](auto chosen) {
        edit(
            [&](api::Room& room) { std::tie(room.options.contact, room.options.damage) = chosen; });
      });
}

void RoomRows::add_count(ui::Column& rows, const std::string& label, int api::Room::*count,
                         int most) const {
  rows.stepper(label, std::to_string(room().*count), [=, this](int step) {
    edit([&](api::Room& room) { room.*count = std::clamp(room.*count + step, 1, most); });
  });
}

}  // namespace hairpin::screens
