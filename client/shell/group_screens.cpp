// Finding a party or a room, and being in one.

#include "client/shell/page.hpp"
#include "client/ui/chat.hpp"
#include "core/rules/player_name.hpp"

namespace hairpin::shell {
namespace {

using api::Group;
using api::Member;
using api::Room;

void choose_mode(Options& options, std::string& mode) {
  options.choose("MODE", mode,
                 {{std::string(rules::circuit_mode), "Race"},
                  {std::string(rules::time_trial_mode), "Time trial"}},
                 mode);
}

/// Steps over a track whose mode is for fewer players than the room has.
void choose_room_track(Options& settings, Room& room, std::size_t members) {
  std::vector<std::string> names;
  std::string title = room.track;
  for (const TrackChoice& track : settings.page.game.tracks()) {
    const auto* mode = std::ranges::find(rules::modes, track.event({}).mode, &rules::Mode::name);
    const bool is_too_small =
        mode != rules::modes.end() && mode->racers > 0 && std::cmp_less(mode->racers, members);
    if (track.name == room.track || !is_too_small) {
      names.push_back(track.name);
    }
    title = track.name == room.track ? track.byline() : title;
  }
  if (const int step = settings.step("TRACK", title)) {
    room.track = settings.page.browsing.room_track.step(names, room.track, step);
  }
}

/// On a road, the mode and the laps; elsewhere, the event, which brings its own mode. Returns the
/// mode. Until the server has answered a change of track, `room` has the last track's.
std::string choose_room_event(Options& settings, Room& room) {
  const std::vector<TrackChoice>& tracks = settings.page.game.tracks();
  const auto track = std::ranges::find(tracks, room.track, &TrackChoice::name);
  const track::EventListing event = track == tracks.end()
                                        ? track::EventListing{room.event, room.event, room.mode}
                                        : track->event(room.event);
  if (event.mode == rules::circuit_mode || event.mode == rules::time_trial_mode) {
    const std::string shown = room.mode == rules::time_trial_mode ? room.mode : event.mode;
    std::string mode = shown;
    choose_mode(settings, mode);
    room.mode = mode == shown ? room.mode : mode;
    settings.count("LAPS", room.laps, 1, rules::max_laps);
  } else if (track != tracks.end()) {
    std::vector<std::string> names(track->events.size());
    std::ranges::transform(track->events, names.begin(), &track::EventListing::name);
    if (const int step = settings.step("EVENT", event.title)) {
      room.event = settings.page.browsing.room_event.step(names, event.name, step);
    }
  }
  return event.mode;
}

void room_settings(Options& settings, GroupClient& group_client) {
  const Room before = *group_client.group()->room;
  Room room = before;
  if (Browsing& browsing = settings.page.browsing;
      std::exchange(browsing.room_code, group_client.group()->code) != group_client.group()->code) {
    browsing.room_track = browsing.room_event = {};
  }
  choose_room_track(settings, room, group_client.group()->members.size());
  const std::string mode = choose_room_event(settings, room);
  Choices<std::string> weathers;
  for (const auto& [weather, title] : weather_choices()) {
    weathers.emplace_back(rules::name_of(weather), title);
  }
  if (mode != rules::arena_mode && mode != rules::duel_mode) {
    settings.choose("WEATHER", room.weather, weathers, room.weather);
    settings.choose("TIME OF DAY", room.time, time_choices(), room.time);
  }
  // Each pair stands for several settings, so it is written back only if it was stepped.
  const std::pair shown_ai(room.ai, room.ai && room.rubber_banding);
  std::pair ai = shown_ai;
  settings.choose(
      "AI IN EMPTY SEATS", ai,
      {{{true, false}, "On"}, {{false, false}, "Off"}, {{true, true}, "On, keeps near"}});
  if (ai != shown_ai) {
    std::tie(room.ai, room.rubber_banding) = ai;
  }
  if (mode != rules::duel_mode) {
    const std::pair shown_contact(room.contact, room.damage || !room.contact);
    std::pair contact = shown_contact;
    settings.choose(
        "CONTACT", contact,
        {{{true, true}, "On"}, {{false, true}, "Off"}, {{true, false}, "On, no damage"}});
    if (contact != shown_contact) {
      std::tie(room.contact, room.damage) = contact;
    }
    settings.count("SEATS", room.grid, 1, rules::max_racers);
  }
  settings.choose("WHO CAN JOIN", room.listed, {{false, "By code"}, {true, "Anyone"}});
  if (settings.changed) {
    group_client.change_room(api::with_edits(before, room));
  }
}

void party_settings(Options& settings) {
  Game& game = settings.page.game;
  if (settings.changeable) {
    choose_track(settings);
    game.chosen_mode().on_a_road ? choose_mode(settings, game.party_mode())
                                 : choose_event(settings);
  }
  settings.page.canvas.paragraph(
      {settings.take.rest.corner + Vec2(0, 12), settings.take.rest.size}, ui::muted,
      settings.changeable
          ? "Give your friends the code. You then queue together, and are never split up."
          : "The host picks the race. You queue together, and are never split up.");
}

void own_car(const Page& page, GroupClient& group_client, const Box& box) {
  Member self = group_client.self();
  Options settings{page, {box}, low_field_height};
  if (const int step = settings.step("YOUR CAR", car_title(self.car))) {
    self.car =
        step_through(sim::shipped_cars(sim::shipped_fleet_of(self.car).value_or(sim::Fleet::road)),
                     self.car, step);
  }
  settings.choose("YOUR COLOUR", self.colour, paint_choices(), "Your own");
  if (settings.changed) {
    group_client.change_self(api::with_edits(group_client.self(), self));
  }
}

void member_list(const Page& page, GroupClient& group_client, const Box& box) {
  const Group group = *group_client.group();
  const auto own = std::ranges::find(group.members, group_client.self().name, &Member::name);
  page.list(
      box, list_row_height, static_cast<int>(group.members.size()),
      [&](const Box& row, int index) {
        const Member& member = group.members[index];
        std::string state = member.ready && group.room ? "READY" : "";
        state = member.host ? "HOST" : state;
        state = group_client.is_muted(member.name) ? "MUTED  " + state : state;
        if (page.menu.row(page.canvas, row,
                          {member.name, state,
                           group.room ? std::optional(ui::Colour{member.colour}) : std::nullopt}) &&
            member.name != group_client.self().name) {
          group_client.offer_actions_on(member);
        }
      },
      static_cast<int>(own - group.members.begin()));
}

void chat_column(const Page& page, GroupClient& group_client, const Box& box) {
  const Box field{box.at(0, 1) - Vec2(0, low_field_height), {box.size.x, low_field_height}};
  ui::show_chat(page.menu, page.canvas,
                {box.corner, box.size - Vec2(0, low_field_height + tight_gap)},
                group_client.chat());
  if (page.menu.text_line(page.canvas, field, "SAY", group_client.draft,
                          rules::max_chat_characters)) {
    group_client.say();
  }
}

/// What the first button says, and does.
std::pair<std::string, std::function<void()>> main_action(Game& game, GroupClient& group_client) {
  Member self = group_client.self();
  const bool is_room = group_client.group()->room.has_value();
  if (group_client.queued()) {
    return {"Stop searching", [&] { group_client.call_off(); }};
  }
  if (self.host) {
    return {is_room ? "Start the race" : "Find a race", [&, is_room] {
              is_room ? group_client.start_room()
                      : group_client.find_race(game.wish(game.party_mode()));
            }};
  }
  if (!is_room) {
    return {"Waiting for the host", [] {}};
  }
  self.ready = !self.ready;
  self = api::with_edits(group_client.self(), self);
  return {self.ready ? "Ready up" : "Not ready after all",
          [&, self] { group_client.change_self(self); }};
}

std::string status_line(const GroupClient& group_client) {
  if (group_client.link_is_down()) {
    return "The server cannot be reached. Trying again.";
  }
  return group_client.queued() ? waiting_words(*group_client.queued()) : group_client.notice;
}

}  // namespace

void rooms_screen(const Page& page) {
  GroupClient& group_client = page.game.group_client();
  Column take{ui::draw_side_panel(page.canvas, "With friends")};
  if (page.button(take, "Make a party")) {
    group_client.create_party();
  }
  if (page.button(take, "Make a room")) {
    group_client.create_room(page.game.chosen_track().name, page.game.wish({}).region);
  }
  if (page.button(take, "Join by code")) {
    group_client.offer_join();
  }
  const bool back = page.back_button(take);
  page.canvas.paragraph(take.rest, ui::muted,
                        "A party joins rated races together. In a room, the host sets the race, "
                        "and you pick your car.");

  const Box list = page.side_card("Public rooms");
  const std::vector<Group> rooms = group_client.rooms();
  if (rooms.empty()) {
    page.canvas.paragraph(
        list, ui::muted,
        "There are none just now. Make a room, and set it so that anyone can join.");
  }
  page.list(list, button_height, static_cast<int>(rooms.size()), [&](const Box& row, int index) {
    const Room& room = *rooms[index].room;
    if (page.menu.row(page.canvas, row,
                      {room.name, fmt::format("{}    {} of {}", page.game.title_of(room.track),
                                              rooms[index].members.size(), room.grid)})) {
      group_client.join(rooms[index].code);
    }
  });
  ui::draw_hint(page.canvas, status_line(group_client));
  if (back) {
    page.game.open_menu();
  }
}

void group_screen(const Page& page) {
  GroupClient& group_client = page.game.group_client();
  const Group group = *group_client.group();
  const bool host = group_client.self().host;
  const Box card =
      ui::draw_card_at(page.canvas, {{page.canvas.size().x / 2 - 525, 12}, {1050, 666}},
                       group.room ? group.room->name : "Party",
                       fmt::format("Code  {}-{}", group.code.substr(0, group.code.size() / 2),
                                   group.code.substr(group.code.size() / 2)));
  const Box body{card.corner - Vec2(0, 8), card.size - Vec2(0, button_height + 2)};
  const auto [label, action] = main_action(page.game, group_client);
  std::vector<std::string> labels{label, "Leave"};
  labels.emplace_back("Settings");
  if (host) {
    labels.emplace_back(group.room ? "Name the room" : "Make it a room");
  }
  const int pressed = page.button_row(card, labels);

  // The members come last, so that the focus stays where it is as they come and go.
  Box members = part_of(body, 1, 3, 16);
  chat_column(page, group_client, part_of(body, 2, 3, 16));
  if (group.room) {
    members.size.y -= 2 * (low_field_height + tight_gap);
    own_car(page, group_client, {members.at(0, 1) + Vec2(0, tight_gap), members.size});
  }
  Options settings{page, {part_of(body, 0, 3, 16)}, low_field_height, host};
  group.room ? room_settings(settings, group_client) : party_settings(settings);
  member_list(page, group_client, members);
  ui::draw_hint(page.canvas, status_line(group_client), 4);

  if (pressed == 0) {
    action();
  } else if (pressed == 1) {
    group_client.leave();
  } else if (pressed == 2) {
    page.game.open(Screen::settings);
  } else if (pressed == 3 && group.room) {
    group_client.offer_rename_room();
  } else if (pressed == 3) {
    group_client.create_room(page.game.chosen_track().name, page.game.wish({}).region);
  } else if (page.menu.asked_to_go_back()) {
    page.menu.open(1);  // To "Leave": one press too many should not cost a player their room.
  }
}

}  // namespace hairpin::shell
