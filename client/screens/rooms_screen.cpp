#include "client/screens/flows/home.hpp"
#include "client/screens/flows/online.hpp"
#include "client/screens/parts/group_status.hpp"
#include "client/screens/parts/room_facts.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// Makes or joins a party or a room. It gives way to the group screen once the player is in one.
class RoomsScreen : public Screen {
 public:
  explicit RoomsScreen(Context& context) : Screen(context, {"rooms"}), groups_(*context.groups) {}

  void update() override {
    constexpr double seconds_between_lists = 3;
    if (groups_.group() && context().screens.is_current(*this)) {
      close();
      open_group(context());
    } else if (!requests().busy() &&
               netcode::steady_seconds() > listed_at_ + seconds_between_lists) {
      listed_at_ = netcode::steady_seconds();
      requests().ask([this, server = context().server.gateway()]() -> shell::Tasks::Continuation {
        return [this, rooms = server.public_rooms()] { rooms_ = rooms; };
      });
    }
  }

  void show() override {
    ui::Column rows(menu());
    rows.button("Make a party", [this] { groups_.create_party(); });
    rows.button("Make a room", [this] {
      groups_.create_room(context().choice.track().name, race_wish(context(), {}).region);
    });
    rows.button("Join by code", [this] { offer_join(); });
    rows.back_button([this] { go_home(context()); });
    rows.space();
    rows.paragraph(
        "A party joins rated races together. In a room, the host sets the race, and you pick your "
        "car.");
    // Going home destroys the group client, so its status is read first.
    const std::string status = group_status(groups_);
    show_public_rooms(show_side_panel(rows, {"With friends"}));
    ui::draw_hint(menu().canvas(), status);
  }

 private:
  void show_public_rooms(const ui::Box& panel) {
    std::vector<ui::ListItem> items;
    items.reserve(rooms_.size());
    for (const api::Group& group : rooms_) {
      const api::Room& room = group.room.value();
      items.push_back({room.name, fmt::format("{}{}    {} of {}", group.weekend ? "RACING    " : "",
                                              context().choice.title_of(room.track),
                                              drivers_of(group).size(), room.grid)});
    }
    ui::Column card(menu());
    card.paragraph(items.empty()
                       ? "There are none just now. Make a room, and set it so that anyone can join."
                       : "");
    card.list(items, [this](int index) { join(rooms_[index]); });
    show_side_card(card, panel, "Public rooms");
  }

  void join(const api::Group& group) {
    if (std::ssize(drivers_of(group)) < group.room.value().grid) {
      groups_.join(group.code);
      return;
    }
    open_form(context(), groups_.requests(),
              {group.room.value().name,
               "Every seat is taken. You can watch, and take a seat when one is free.",
               {},
               {{"Watch", [this, code = group.code](const Form&) { groups_.join(code, true); }}}});
  }

  void offer_join() {
    open_form(
        context(), groups_.requests(),
        {"Join by code",
         "Everyone in a party or a room can see its code.",
         {{{"CODE", 12}}},
         {{"Join", [this](const Form& filled) { groups_.join(filled.fields[0].value); }},
          {"Watch", [this](const Form& filled) { groups_.join(filled.fields[0].value, true); }}}});
  }

  shell::GroupClient& groups_;
  std::vector<api::Group> rooms_;
  double listed_at_ = 0;
};

}  // namespace

void open_rooms(Context& context) {
  open<RoomsScreen>(context);
}

}  // namespace hairpin::screens
