#include "client/screens/flows/online.hpp"
#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/parts/group_status.hpp"
#include "client/screens/parts/room_rows.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/chat.hpp"
#include "core/base/text.hpp"
#include "core/competition/player_name.hpp"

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
        room_rows_(groups_, context.choice) {}

  void update() override {
    if (!context().screens.is_current(*this)) {
      return;
    }
    if (!groups_.group()) {
      close();
      open_rooms(context());
    } else if (std::exchange(code_, group().code) != group().code) {
      context().screens.close_transient();  // A form that is open was about the last group.
      room_rows_ = {groups_, context().choice};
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
    const std::string& code = group().code;
    show_card(body, footer,
              {.heading = group().room ? group().room->name : "Party",
               .note = fmt::format("Code  {}-{}", code.substr(0, code.size() / 2),
                                   code.substr(code.size() / 2)),
               .least_width = 1050,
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

  std::vector<ui::Button> buttons() {
    std::vector<ui::Button> all{main_button(),
                                {"Leave", [this] { groups_.leave(); }},
                                {"Settings", [this] { open_settings(context()); }}};
    if (groups_.self().host && group().room) {
      all.push_back({"Name the room", [this] { offer_rename(); }});
    } else if (groups_.self().host) {
      all.push_back({"Make it a room", [this] {
                       groups_.create_room(context().choice.track().name,
                                           race_wish(context(), {}).region);
                     }});
    }
    return all;
  }

  ui::Button main_button() {
    const bool is_host = groups_.self().host;
    if (groups_.queued()) {
      return {"Stop searching", [this] { groups_.leave_queue(); }};
    }
    if (is_host && group().room) {
      return {"Start the race", [this] { groups_.start_room(); }};
    }
    if (is_host) {
      return {"Find a race",
              [this] { groups_.find_race(race_wish(context(), context().choice.party_mode)); }};
    }
    if (!group().room) {
      return {"Waiting for the host", [] {}};
    }
    return {groups_.self().ready ? "Not ready after all" : "Ready up",
            [this] { edit_self([](api::Member& self) { self.ready = !self.ready; }); }};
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
    members().show(middle);
  }

  ui::Column chat() {
    ui::Column rows(menu());
    add_chat(rows, groups_.chat());
    rows.text_field({"SAY", competition::max_chat_characters}, groups_.draft, [this] {
      if (!trimmed(groups_.draft).empty()) {
        groups_.say(std::exchange(groups_.draft, {}));
      }
    });
    return rows;
  }

  ui::Column own_car() {
    ui::Column rows(menu(), ui::LabelPlace::above);
    const catalogue::CarPointer car = catalogue::shipped_car(groups_.self().car);
    rows.stepper("YOUR " + (car ? label_for(*car) : "CAR"), shell::car_title(groups_.self().car),
                 [this](int step) {
                   edit_self([=](api::Member& self) {
                     const catalogue::Fleet fleet =
                         catalogue::shipped_fleet_of(self.car).value_or(catalogue::Fleet::road);
                     self.car = ui::step_through(catalogue::shipped_ids(fleet), self.car, step);
                   });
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
    if (!is_host) {
      rows.make_read_only();
    }
    if (group().room) {
      room_rows_.add_to(rows);
    } else if (is_host) {
      shell::RaceChoice& choice = context().choice;
      add_track_row(rows, context());
      const ui::Choices<std::string> modes = mode_choices(choice.event().mode);
      modes.size() > 1 ? rows.chooser("MODE", choice.party_mode, modes)
                       : add_event_row(rows, context());
      rows.space();
      rows.paragraph(
          "Give your friends the code. You then queue together, and are never split up.");
    } else {
      rows.paragraph("The host picks the race. You queue together, and are never split up.");
    }
    return rows;
  }

  ui::Column members() {
    std::vector<ui::ListItem> items;
    for (const api::Member& member : group().members) {
      std::string state = member.ready && group().room ? "READY" : "";
      state = member.host ? "HOST" : state;
      items.push_back({member.name, groups_.is_muted(member.name) ? "MUTED  " + state : state,
                       group().room ? std::optional(ui::Colour{member.colour}) : std::nullopt});
    }
    const auto own = static_cast<int>(
        std::ranges::find(items, groups_.self().name, &ui::ListItem::words) - items.begin());
    ui::Column rows(menu());
    rows.list(
        items,
        [this, own](int index) {
          if (index != own) {
            offer_actions_on(group().members[index].name);
          }
        },
        own);
    return rows;
  }

  void offer_actions_on(const std::string& name) {
    const bool muted = groups_.is_muted(name);
    Form form{
        name,
        "Muting hides their chat from you, wherever you meet.",
        {},
        {{muted ? "Unmute" : "Mute", [=, this](const Form&) { groups_.set_muted(name, !muted); }}}};
    if (groups_.self().host) {
      form.words += " Whoever you remove cannot come back.";
      form.choices.push_back({"Make host", [=, this](const Form&) { groups_.make_host(name); }});
      form.choices.push_back({"Remove", [=, this](const Form&) { groups_.remove(name); }});
    }
    open_form(context(), groups_.requests(), std::move(form));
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
};

}  // namespace

void open_group(Context& context) {
  open<GroupScreen>(context);
}

}  // namespace hairpin::screens
