#include "client/screens/flows/online.hpp"
#include "client/screens/flows/quick_race.hpp"
#include "client/screens/flows/social.hpp"
#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/parts/league_words.hpp"
#include "client/screens/parts/social_words.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// A button to a row while they all fit. Otherwise all but the first two are put in pairs.
void add_menu_buttons(ui::Column& rows, const std::vector<ui::Button>& buttons) {
  constexpr std::size_t most_rows = 9;
  const std::size_t alone = buttons.size() > most_rows ? 2 : buttons.size();
  for (std::size_t index = 0; index < alone; ++index) {
    rows.buttons({buttons[index]});
  }
  for (std::size_t index = alone; index < buttons.size(); index += 2) {
    std::vector<ui::Column> pair(2, ui::Column(rows.menu()));
    for (std::size_t side = 0; side < 2 && index + side < buttons.size(); ++side) {
      pair[side].buttons({buttons[index + side]});
    }
    rows.side_by_side(pair);
  }
}

/// The main menu.
class MenuScreen : public Screen {
 public:
  explicit MenuScreen(Context& context) : Screen(context, {"menu"}) {}

  void show() override {
    Context& game = context();
    const bool online = !game.options.offline;
    std::vector<ui::Button> buttons;
    const auto offer = [&](bool is_offered, const char* label, void (*open_screen)(Context&)) {
      if (is_offered) {
        buttons.push_back({label, [&game, open_screen] { open_screen(game); }});
      }
    };
    offer(online, "Quick race", join_quick_race);
    offer(true, "Play", online ? open_play : open_offline);
    offer(online, "What's on", connect_to_now);
    offer(online, friends_label(game).c_str(), connect_to_friends);
    offer(online, "Daily track", open_daily);
    offer(online, "Party and rooms", connect_to_rooms);
    offer(online, leagues_label(game).c_str(), connect_to_leagues);
    offer(true, "Garage", open_garage);
    offer(online, "Leaderboards", open_leaderboard);
    offer(true, "Replays", open_replays);
    offer(online, "Profile", open_profile);
    offer(true, "Settings", open_settings);
    offer(true, "Editor", open_own_tracks);
    offer(true, "Import", open_import);
    offer(online, "Server", open_server);
    buttons.push_back({"Quit", [&game] { game.is_quitting = true; }});
    ui::Column rows(menu());
    add_menu_buttons(rows, buttons);
    show_title_panel(rows, game.preferences.name + "   \u00B7   " + server_words(game));
    draw_busy_line(menu().canvas(), game);
    draw_message_of_the_day(menu().canvas(), game);
  }
};

}  // namespace

void open_menu(Context& context) {
  open<MenuScreen>(context);
}

}  // namespace hairpin::screens
