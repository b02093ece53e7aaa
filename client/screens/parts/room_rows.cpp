#include "client/screens/parts/room_rows.hpp"

#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/parts/room_facts.hpp"
#include "client/screens/parts/room_tracks.hpp"
#include "client/screens/parts/weekend_words.hpp"

namespace hairpin::screens {

ui::Choices<std::string> mode_choices(const track::EventListing& event) {
  const race::Mode* own = race::find_mode(event.mode);
  ui::Choices<std::string> choices;
  for (const race::Mode* mode :
       race::modes_for_event(own == nullptr ? std::string_view(event.mode) : own->event_mode())) {
    if (!mode->against_the_clock || event.goal == track::Goal::time) {
      choices.emplace_back(mode->name, mode->title);
    }
  }
  return choices;
}

void RoomRows::add_to(ui::Column& rows) {
  const track::EventListing event = event_of(room(), *choice_);
  const race::Mode& mode = mode_of(room(), *choice_);
  add_track(rows);
  add_event(rows, event, mode);
  add_length(rows, mode);
  if (mode.has_weather) {
    add_weather(rows);
  }
  if (!mode.against_the_clock) {
    add_ai(rows);
  }
  if (!mode.against_the_clock && !mode.has_combat) {
    add_contact(rows);
  }
  if (mode.racers == 0) {
    add_count(rows, "SEATS", &api::Room::grid, race::max_racers);
  }
  rows.chooser<bool>("WHO CAN JOIN", room().listed, {{false, "By code"}, {true, "Anyone"}}, {},
                     [this](bool listed) { edit([=](api::Room& room) { room.listed = listed; }); });
}

void RoomRows::edit(const std::function<void(api::Room&)>& change) const {
  edit_room(*groups_, change);
}

/// The arrows step over any track that the room cannot race.
void RoomRows::add_track(ui::Column& rows) {
  const api::Group& group = groups_->group().value();
  std::vector<std::string> names;
  std::string title = room().track;
  for (const shell::TrackChoice& track : choice_->tracks()) {
    if (track.name == room().track || room_objection(group, track, track.event({})).empty()) {
      names.push_back(track.name);
    }
    title = track.name == room().track ? track.byline() : title;
  }
  rows.picker(
      "TRACK", title, [this] { browse_room_tracks(*context_); },
      [this, names](int step) {
        edit([&](api::Room& room) { room.track = tracks_.step(names, room.track, step); });
      });
}

/// A track in open country has a row for the event, which brings its own modes.
void RoomRows::add_event(ui::Column& rows, const track::EventListing& event,
                         const race::Mode& mode) {
  const auto track = std::ranges::find(choice_->tracks(), room().track, &shell::TrackChoice::name);
  if (!mode.on_a_road && track != choice_->tracks().end() && track->events.size() > 1) {
    std::vector<std::string> names(track->events.size());
    std::ranges::transform(track->events, names.begin(), &track::EventListing::name);
    rows.stepper("EVENT", event.title, [this, names, event](int step) {
      edit([&](api::Room& room) { room.event = events_.step(names, event.name, step); });
    });
  }
  if (const ui::Choices<std::string> modes = mode_choices(event); modes.size() > 1) {
    rows.chooser<std::string>(
        "MODE", std::string(mode.name), modes, {},
        [this](const auto& chosen) { edit([&](api::Room& room) { room.mode = chosen; }); });
  }
}

/// The lengths of a weekend's several sessions are set on the sessions screen.
void RoomRows::add_length(ui::Column& rows, const race::Mode& mode) const {
  const std::vector<competition::SessionPlan>& sessions = room().sessions;
  if (mode.against_the_clock && sessions.size() == 1) {
    ui::Choices<int> limits{{0, mode.on_a_road ? "By laps" : "One run"}};
    for (const int minutes : {2, 5, 10, 15, 20, 30, 60}) {
      limits.emplace_back(60 * minutes, std::to_string(minutes));
    }
    limits.emplace_back(race::longest_session_seconds, "No limit");
    const int seconds = sessions.front().seconds;
    rows.chooser<int>("MINUTES", seconds, limits, minutes_words(seconds), [this](int chosen) {
      edit([=](api::Room& room) {
        room.sessions.front().laps = 0;
        room.sessions.front().seconds = chosen;
      });
    });
  }
  const auto takes_rooms_laps = [](const auto& plan) {
    return plan.laps == 0 && plan.seconds == 0;
  };
  if (mode.on_a_road && std::ranges::any_of(sessions, takes_rooms_laps)) {
    add_count(rows, "LAPS", &api::Room::laps, race::max_laps);
  }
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
