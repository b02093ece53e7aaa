#include "client/screens/flows/home.hpp"
#include "client/screens/flows/online.hpp"
#include "client/screens/parts/chat_rows.hpp"
#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/parts/group_status.hpp"
#include "client/screens/parts/member_rows.hpp"
#include "client/screens/parts/room_facts.hpp"
#include "client/screens/parts/room_rows.hpp"
#include "client/screens/parts/session_controls.hpp"
#include "client/screens/parts/weekend_words.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// The player's party or room: its race, its members and its chat. It gives way to the rooms screen
/// once the player has left.
class GroupScreen : public Screen {
 public:
  explicit GroupScreen(Context& context)
      : Screen(context, {"group"}),
        groups_(*context.groups),
        code_(group().code),
        room_rows_(context) {}

  void update() override {
    if (!context().screens.is_current(*this)) {
      return;
    }
    if (!groups_.group()) {
      close();
      open_rooms(context());
    } else if (group().quick) {
      go_home(context());
    } else if (std::exchange(code_, group().code) != group().code) {
      context().screens.close_transient();  // A form that is open was about the last group.
      room_rows_ = RoomRows(context());
    } else if (group().weekend || everyone_is_ready()) {
      tried_to_start_ = false;
    }
  }

  /// The group may have gone while another screen covered this one.
  void appear() override { update(); }

  void show() override {
    ui::Column body(menu());
    body.add({.measure = {0, [](float) { return 0.0F; }},
              .show = [this](const ui::Box& box) { show_columns(box); },
              .grows = true});
    ui::Column footer(menu());
    footer.buttons(buttons());
    show_card(body, footer,
              {.heading = group().room ? group().room->name : "Party",
               .note = code_words(group()),
               .least_width = 1180,
               .footer_first = true,
               .fills_height = true});
    ui::draw_hint(menu().canvas(), group_status(groups_), 4);
    if (menu().asked_to_go_back()) {
      menu().focus_on(
          1);  // This is "Leave". One press too many should not cost a player their room.
    }
  }

 private:
  const api::Group& group() const { return groups_.group().value(); }

  bool everyone_is_ready() const {
    return std::ranges::all_of(group().members, [](const api::Member& member) {
      return member.ready || member.host || member.spectator;
    });
  }

  /// The mode that was last chosen may be one of another track's.
  std::string party_mode() const {
    const shell::RaceChoice& choice = context().choice;
    const ui::Choices<std::string> modes = mode_choices(choice.event());
    const bool suits = std::ranges::any_of(
        modes, [&](const auto& mode) { return mode.first == choice.party_mode; });
    return suits ? choice.party_mode : choice.event().mode;
  }

  std::vector<ui::Button> buttons() {
    std::vector<ui::Button> all{main_button(),
                                {"Leave", [this] { groups_.leave(); }},
                                {"Settings", [this] { open_settings(context()); }}};
    all.push_back({"Invite", [this] { open_friends(context()); }});
    if (group().room) {
      all.push_back({"Sessions and rules", [this] { open_sessions(context()); }});
      all.push_back({"Last result", [this] { open_last_result(context()); }});
    }
    all.push_back({"Report", [this] { open_report(context(), {}); }});
    if (!groups_.self().host) {
      return all;
    }
    if (group().weekend) {
      all.push_back({"Race control", [this] { offer_race_control(context()); }});
    } else if (group().room) {
      all.push_back({"Name the room", [this] { offer_rename(); }});
    } else {
      const std::string region = race_wish(context(), {}).region;
      all.push_back({"Quick race", [this, region] { groups_.join_quick_race(region); }});
      all.push_back({"Make it a room", [this, region] {
                       groups_.create_room(context().choice.track().name, region);
                     }});
    }
    return all;
  }

  ui::Button main_button() {
    const api::Member& self = groups_.self();
    if (const auto way_in = session_button(groups_)) {
      return *way_in;
    }
    if (groups_.queued() && !group().weekend) {
      return {"Stop searching", [this] { groups_.leave_queue(); }};
    }
    if (self.host && group().weekend) {
      return {"Go on now", [this] { groups_.skip(); }};
    }
    if (self.host && group().room) {
      return start_button();
    }
    if (self.host) {
      return {"Find a race", [this] { groups_.find_race(race_wish(context(), party_mode())); }};
    }
    if (starts_by_the_clock(group())) {
      return {"Waiting for the start", [] {}};
    }
    if (!group().room || self.spectator) {
      return {"Waiting for the host", [] {}};
    }
    return {self.ready ? "Not ready after all" : "Ready up",
            [this] { edit_self([](api::Member& member) { member.ready = !member.ready; }); }};
  }

  /// The first press has the server say who is not ready, and the second leaves them out.
  ui::Button start_button() {
    if (tried_to_start_ && !groups_.requests().busy()) {
      return {"Start without them", [this] { groups_.start_room(true); }};
    }
    return {group().room->sessions.size() > 1 ? "Start the weekend" : "Start the race", [this] {
              groups_.start_room();
              tried_to_start_ = !everyone_is_ready();
            }};
  }

  void edit_self(const std::function<void(api::Member&)>& change) {
    api::Member changed = groups_.self();
    change(changed);
    groups_.change_self(api::with_edits(groups_.self(), changed));
  }

  /// The members take the focus last, so that it stays where it is as they come and go.
  void show_columns(const ui::Box& box) {
    constexpr float gap = 16;
    chat().show(part_of(box, 2, 3, gap));
    ui::Box middle = part_of(box, 1, 3, gap);
    if (group().room) {
      const ui::Column car = own_car();
      const float height = car.height(middle.size.x);
      car.show({middle.at(0, 1) - Vec2(0, height), {middle.size.x, height}});
      middle.size.y -= height + 8;
    }
    race_settings().show(part_of(box, 0, 3, gap));
    ui::Column members(menu());
    add_members(members, context());
    members.show(middle);
  }

  ui::Column chat() {
    ui::Column rows(menu());
    if (group().room) {
      rows.paragraph(room_summary(*group().room, context().choice));
      rows.paragraph(group().weekend ? weekend_status(groups_) : podium_words(group()), ui::white);
      rows.paragraph(group().stopped_because, ui::gold);
    }
    add_group_chat(rows, groups_);
    return rows;
  }

  ui::Column own_car() {
    ui::Column rows(menu(), ui::LabelPlace::above);
    const std::string own = car_of(groups_.self(), *group().room);
    const catalogue::CarPointer car = catalogue::shipped_car(own);
    rows.chooser<bool>(
        "YOU WILL", groups_.self().spectator, {{false, "Drive"}, {true, "Watch"}}, {},
        [this](bool watches) { edit_self([=](api::Member& self) { self.spectator = watches; }); });
    rows.stepper(
        "YOUR " + (car ? label_for(*car) : "CAR"), shell::car_title(own), [this, own](int step) {
          const std::vector<std::string> cars = cars_for(groups_.self(), *group().room);
          if (cars.size() == 1) {
            groups_.requests().notice = "Everyone drives the same in this room.";
            return;
          }
          edit_self([&](api::Member& self) { self.car = ui::step_through(cars, own, step); });
        });
    rows.chooser<std::uint32_t>("YOUR COLOUR", groups_.self().colour, paint_choices(), "Your own",
                                [this](std::uint32_t colour) {
                                  edit_self([=](api::Member& self) { self.colour = colour; });
                                });
    return rows;
  }

  ui::Column race_settings() {
    const bool is_host = groups_.self().host;
    ui::Column rows(menu(), ui::LabelPlace::above);
    if (!is_host || group().weekend) {
      rows.make_read_only();
    }
    if (group().room) {
      room_rows_.add_to(rows);
    } else if (is_host) {
      shell::RaceChoice& choice = context().choice;
      add_track_row(rows, context());
      add_event_row(rows, context());
      if (const ui::Choices<std::string> modes = mode_choices(choice.event()); modes.size() > 1) {
        rows.chooser<std::string>("MODE", party_mode(), modes, {},
                                  [&choice](const auto& mode) { choice.party_mode = mode; });
      }
      rows.space();
      rows.paragraph(
          "Give your friends the code. You then queue together, and are never split up.");
    } else {
      rows.paragraph("The host picks the race. You queue together, and are never split up.");
    }
    return rows;
  }

  void offer_rename() {
    open_form(context(), groups_.requests(),
              {"Name the room",
               "It is shown to those who look for a public room.",
               {{{"NAME", 40}, group().room.value().name}},
               {{"Change",
                 [this](const Form& filled) { groups_.rename_room(filled.fields[0].value); }}}});
  }

  shell::GroupClient& groups_;
  std::string code_;
  RoomRows room_rows_;
  bool tried_to_start_ = false;
};

}  // namespace

void open_group(Context& context) {
  is_in_quick_race(context) ? open_quick_race(context) : void(open<GroupScreen>(context));
}

}  // namespace hairpin::screens
