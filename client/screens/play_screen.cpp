#include "client/screens/flows/online.hpp"
#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/track_search.hpp"
#include "core/competition/player_name.hpp"

namespace hairpin::screens {
namespace {

class PlayScreen : public Screen {
  static constexpr int race_online_button = 0;
  static constexpr int race_offline_button = 1;
  static constexpr int time_trial_button = 2;

 public:
  explicit PlayScreen(Context& context) : Screen(context, {"play"}) {
    // With no server, the focus starts on "Race offline".
    menu().focus_on(context.server.answers() == false ? race_offline_button : race_online_button);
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
    show_games(show_side_panel(rows, {.heading = "Play", .footnote = server_words(game)}));
    draw_track_card(menu().canvas(), game);
  }

 private:
  /// A button for each game, along the foot of the window, so that a newcomer sees them all.
  void show_games(const ui::Box& panel) {
    constexpr float padding = 14;
    std::vector<ui::Button> buttons;
    for (const shell::Game& game : shell::all_games()) {
      if (!game.is_everything()) {
        buttons.push_back({game.title, [this, game] { browse(game); }});
      }
    }
    ui::Column rows(menu());
    rows.paragraph("Pick a game, and see its tracks");
    rows.buttons(buttons);
    const ui::Canvas& canvas = menu().canvas();
    const float width = std::min(canvas.size().x - panel.at(1, 0).x - 96, 760.0F);
    const Vec2 size(width, rows.height(width));
    const ui::Box box{canvas.size() - size - 30.0F - padding, size};
    canvas.fill({box.corner - padding, size + 2 * padding}, ui::ink.faded(0.88F), 12);
    rows.show(box);
  }

  /// The focus then goes to the button that starts what was picked.
  void browse(const shell::Game& game) {
    browse_tracks(context(), game.title, [this] {
      const bool is_time_trial =
          context().preferences.practice.time_trial && context().choice.time_trial() != nullptr;
      const int online = is_time_trial ? time_trial_button : race_online_button;
      menu().focus_on(context().server.answers() == false ? race_offline_button : online);
    });
  }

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
