#include "client/screens/parts/room_rows.hpp"

#include "client/screens/parts/choice_rows.hpp"

namespace hairpin::screens {

ui::Choices<std::string> road_mode_choices() {
  ui::Choices<std::string> choices;
  for (const rules::Mode& mode : rules::modes) {
    if (mode.on_a_road) {
      choices.emplace_back(mode.name, mode.title);
    }
  }
  return choices;
}

void RoomRows::add_to(ui::Column& rows) {
  add_track(rows);
  const std::string mode = add_event(rows);
  if (mode != rules::arena_mode && mode != rules::duel_mode) {
    add_weather(rows);
  }
  add_ai(rows);
  if (mode != rules::duel_mode) {
    add_contact(rows);
    add_count(rows, "SEATS", &api::Room::grid, rules::max_racers);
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
    const auto* mode = std::ranges::find(rules::modes, track.event({}).mode, &rules::Mode::name);
    const bool is_too_small =
        mode != rules::modes.end() && mode->racers > 0 && std::cmp_less(mode->racers, members);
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
std::string RoomRows::add_event(ui::Column& rows) {
  const auto track = std::ranges::find(choice_->tracks(), room().track, &shell::TrackChoice::name);
  const bool is_known = track != choice_->tracks().end();
  const track::EventListing event =
      is_known ? track->event(room().event)
               : track::EventListing{room().event, room().event, room().mode};
  const ui::Choices<std::string> road_modes = road_mode_choices();
  const auto is_on_a_road = [&](const std::string& mode) {
    return std::ranges::count(road_modes, mode, [](const auto& each) { return each.first; }) > 0;
  };
  if (is_on_a_road(event.mode)) {
    rows.chooser<std::string>(
        "MODE", is_on_a_road(room().mode) ? room().mode : event.mode, road_modes, {},
        [this](const auto& mode) { edit([&](api::Room& room) { room.mode = mode; }); });
    add_count(rows, "LAPS", &api::Room::laps, rules::max_laps);
  } else if (is_known) {
    std::vector<std::string> names(track->events.size());
    std::ranges::transform(track->events, names.begin(), &track::EventListing::name);
    rows.stepper("EVENT", event.title, [this, names, event](int step) {
      edit([&](api::Room& room) { room.event = events_.step(names, event.name, step); });
    });
  }
  return event.mode;
}

void RoomRows::add_weather(ui::Column& rows) const {
  ui::Choices<std::string> weathers;
  for (const auto& [weather, title] : weather_choices()) {
    weathers.emplace_back(rules::name_of(weather), title);
  }
  rows.chooser<std::string>(
      "WEATHER", room().weather, weathers, room().weather,
      [this](const auto& weather) { edit([&](api::Room& room) { room.weather = weather; }); });
  rows.chooser<std::string>(
      "TIME OF DAY", room().time, time_choices(), room().time,
      [this](const auto& time) { edit([&](api::Room& room) { room.time = time; }); });
}

void RoomRows::add_ai(ui::Column& rows) const {
  rows.chooser<std::pair<bool, bool>>(
      "AI IN EMPTY SEATS", {room().ai, room().ai && room().rubber_banding},
      {{{true, false}, "On"}, {{false, false}, "Off"}, {{true, true}, "On, keeps near"}}, {},
      [this](auto chosen) {
        edit([&](api::Room& room) { std::tie(room.ai, room.rubber_banding) = chosen; });
      });
}

void RoomRows::add_contact(ui::Column& rows) const {
  rows.chooser<std::pair<bool, bool>>(
      "CONTACT", {room().contact, room().damage || !room().contact},
      {{{true, true}, "On"}, {{false, true}, "Off"}, {{true, false}, "On, no damage"}}, {},
      [this](auto chosen) {
        edit([&](api::Room& room) { std::tie(room.contact, room.damage) = chosen; });
      });
}

void RoomRows::add_count(ui::Column& rows, const std::string& label, int api::Room::*count,
                         int most) const {
  rows.stepper(label, std::to_string(room().*count), [=, this](int step) {
    edit([&](api::Room& room) { room.*count = std::clamp(room.*count + step, 1, most); });
  });
}

}  // namespace hairpin::screens
