#include "client/screens/flows/online.hpp"
#include "client/screens/flows/social.hpp"
#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/parts/social_words.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// The main menu.
class MenuScreen : public Screen {
 public:
  explicit MenuScreen(Context& context) : Screen(context, {"menu"}) {}

  void show() override {
    Context& game = context();
    const bool online = !game.options.offline;
    ui::Column rows(menu());
    const auto offer = [&](bool is_offered, const char* label, void (*open_screen)(Context&)) {
      if (is_offered) {
        rows.button(label, [&game, open_screen] { open_screen(game); });
      }
    };
    offer(true, "Play", online ? open_play : open_offline);
    offer(online, "What's on", connect_to_now);
    offer(online, friends_label(game).c_str(), connect_to_friends);
    offer(online, "Daily track", open_daily);
    offer(online, "Party and rooms", connect_to_rooms);
    offer(true, "Garage", open_garage);
    offer(online, "Leaderboards", open_leaderboard);
    offer(true, "Replays", open_replays);
    offer(online, "Profile", open_profile);
    offer(true, "Settings", open_settings);
    offer(online, "Server", open_server);
    rows.button("Quit", [&game] { game.is_quitting = true; });
    show_title_panel(rows, game.preferences.name + "   \u00B7   " + server_words(game));
    draw_busy_line(menu().canvas(), game);
  }
};

}  // namespace

void open_menu(Context& context) {
  open<MenuScreen>(context);
}

}  // namespace hairpin::screens
