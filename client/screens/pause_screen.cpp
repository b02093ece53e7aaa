#include "client/screens/flows/home.hpp"
#include "client/screens/parts/prompts.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

class PauseScreen : public Screen {
 public:
  PauseScreen(Context& context, Retry restart)
      : Screen(context, {"paused"}), restart_(std::move(restart)) {}

  void show() override {
    const bool online = context().race.active()->is_online();
    const bool driving = !context().race.active()->spectating();
    ui::Column rows(menu());
    rows.button("Resume", [this] { go_back(); });
    if (driving && online) {
      rows.button("Players and voice", [this] { open_players(context()); });
    } else if (driving) {
      rows.button("Start again", restart_.action);
    }
    if (!online && context().race.active()->settings().session.kind != race::SessionKind::race) {
      rows.button("Skip to the end", [this] {
        context().race.active()->skip_to_end();
        go_back();
      });
    }
    rows.button("Settings", [this] { open_settings(context()); });
    rows.button("Leave the race", [this] { go_home(context()); });
    if (online) {
      rows.space();
      rows.paragraph(
          driving ? "An online race does not stop. If you leave, you give up your seat for good."
                  : "An online race does not stop.");
    }
    show_side_panel(rows, {online ? "Still racing" : "Paused"});
    if (driving && context().race.active()) {
      draw_race_controls(menu().canvas(), context());
    }
    if (menu().asked_to_go_back() || std::ranges::any_of(context().players, presses_pause)) {
      go_back();
    }
  }

 private:
  /// Esc does not count, although it is bound to Pause. The menu takes it from its queue, where it
  /// would otherwise stay and pause the race again.
  static bool presses_pause(const shell::LocalPlayer& player) {
    return player.input.pressed[input::Action::pause] &&
           !player.input.readings.contains({std::string(input::keyboard), "Escape"});
  }

  Retry restart_;
};

}  // namespace

void open_pause(Context& context, const Retry& restart) {
  open<PauseScreen>(context, restart);
}

}  // namespace hairpin::screens
