#include "client/screens/flows/online.hpp"
#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/screens.hpp"
#include "core/competition/player_name.hpp"

namespace hairpin::screens {
namespace {

class PlayScreen : public Screen {
 public:
  explicit PlayScreen(Context& context) : Screen(context, {"play"}) {
    // With no server, the focus starts on "Race offline".
    menu().focus_on(context.server.answers() == false ? 1 : 0);
  }

  void show() override {
    Context& game = context();
    ui::Column rows(menu(), ui::LabelPlace::above);
    rows.button("Race online", [&] { race_online(game); });
    rows.button("Race offline", [&] { open_offline(game); });
    // Every track has a third button, so that the focus stays put as the tracks are stepped
    // through.
    if (game.choice.time_trial() != nullptr) {
      rows.button("Time trial online", [&] { time_trial_online(game); });
    } else {
      rows.button("Leaderboard", [&] { open_leaderboard(game); });
    }
    rows.button("Watch a race", [&] { watch_live_race(game); });
    rows.space();
    add_track_row(rows, game);
    add_event_row(rows, game);
    rows.text_field({"NAME", competition::max_name_characters}, game.preferences.name);
    add_region_row(rows);
    rows.space();
    rows.back_button([this] { go_back(); });
    show_side_panel(rows, {.heading = "Play", .footnote = server_words(game)});
    draw_track_card(menu().canvas(), game);
  }

 private:
  void add_region_row(ui::Column& rows) {
    const std::vector<std::string>& regions = context().server.regions();
    if (regions.size() < 2) {
      return;
    }
    const std::string wished = race_wish(context(), {}).region;
    const std::string region = wished.empty() ? regions.front() : wished;
    rows.stepper("REGION", region, [this, regions, region](int step) {
      context().preferences.region = ui::step_through(regions, region, step);
    });
  }
};

}  // namespace

void open_play(Context& context) {
  open<PlayScreen>(context);
}

}  // namespace hairpin::screens
