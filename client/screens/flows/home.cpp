#include "client/screens/flows/home.hpp"

#include "client/screens/screens.hpp"

namespace hairpin::screens {

void go_home(Context& context) {
  context.screens.close_all_but_root();
  context.race.leave();
  const std::function<void()> way_back = std::exchange(context.way_back, {});
  if (is_in_group(context)) {
    open_group(context);
  } else {
    context.groups.reset();
    open_menu(context);
    if (way_back) {
      way_back();
    }
  }
  if (!is_in_quick_race(context)) {  // Its own track stays, to practise on.
    refresh_menus(context);
  }
}

void remember_way_back(Context& context) {
  if (std::function<void()> way_back = context.screens.way_back()) {
    context.way_back = std::move(way_back);
  }
}

void leave_race(Context& context) {
  context.screens.close_presentations();
  context.race.leave();
}

void refresh_menus(Context& context) {
  context.backdrop.show_chosen_track();
  context.server.refresh();
}

bool is_in_group(const Context& context) {
  return context.groups && context.groups->group();
}

bool is_in_room(const Context& context) {
  return is_in_group(context) && context.groups->group()->room;
}

bool is_in_quick_race(const Context& context) {
  return is_in_group(context) && context.groups->group()->quick;
}

}  // namespace hairpin::screens
