#include "client/screens/flows/home.hpp"
#include "client/screens/parts/group_status.hpp"
#include "client/screens/parts/room_facts.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// The order of a grid that is set by hand. The host picks the drivers one by one, pole first.
class GridOrderScreen : public Screen {
 public:
  explicit GridOrderScreen(Context& context)
      : Screen(context, {"grid order"}), groups_(*context.groups) {}

  void update() override {
    if (!is_in_room(context())) {
      close();
    }
  }

  void show() override {
    const std::vector<std::string> names = order();
    const bool may_edit = groups_.self().host && !groups_.group()->weekend;
    picked_ = picked_ < std::ssize(names) ? picked_ : 0;
    std::vector<ui::ListItem> items;
    for (const std::string& name : names) {
      const bool is_next = may_edit && std::ssize(items) == picked_;
      items.push_back({name, fmt::format("{}", items.size() + 1), {}, is_next});
    }
    ui::Column body(menu());
    body.paragraph(may_edit ? fmt::format("Pick who starts in place {}.", picked_ + 1)
                            : "The host sets the order.");
    body.list(items, [=, this](int index) {
      if (may_edit) {
        pick(names, index);
      }
    });
    ui::Column footer(menu());
    footer.back_button([this] { close(); });
    show_card(body, footer, {"Grid order"});
    ui::draw_hint(menu().canvas(), group_status(groups_), 4);
  }

 private:
  /// Drivers whom the room's order leaves out come last.
  std::vector<std::string> order() const {
    const std::vector<std::string>& set = groups_.group()->room->order;
    std::vector<std::string> names = drivers_of(*groups_.group());
    std::ranges::stable_sort(names, {},
                             [&](const std::string& name) { return std::ranges::find(set, name); });
    return names;
  }

  /// Picking somebody who has their place already goes back to that place.
  void pick(std::vector<std::string> names, int index) {
    if (index < picked_) {
      picked_ = index;
      return;
    }
    std::rotate(names.begin() + picked_, names.begin() + index, names.begin() + index + 1);
    ++picked_;
    edit_room(groups_, [&](api::Room& room) { room.order = names; });
  }

  shell::GroupClient& groups_;
  int picked_ = 0;  ///< How many places have been filled since the screen opened.
};

}  // namespace

void open_grid_order(Context& context) {
  open<GridOrderScreen>(context);
}

}  // namespace hairpin::screens
