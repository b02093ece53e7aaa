#include "client/screens/flows/home.hpp"
#include "client/screens/flows/quick_race.hpp"
#include "client/screens/parts/group_overlay.hpp"
#include "client/screens/parts/prompts.hpp"
#include "client/screens/parts/session_controls.hpp"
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
    if (is_in_group(context())) {
      add_group_buttons(rows);
    }
    if (driving && online) {
      rows.button("Players and voice", [this] { open_players(context()); });
    } else if (driving) {
      rows.button("Start again", restart_.action);
    }
    if (!online && !is_in_group(context()) &&
        context().race.active()->settings().session.kind != race::SessionKind::race) {
      rows.button("Skip to the end", [this] {
        context().race.active()->skip_to_end();
        go_back();
      });
    }
    rows.button("Settings", [this] { open_settings(context()); });
    add_way_out(rows, online, driving);
    show_side_panel(rows, {online ? "Still racing" : "Paused"});
    if (driving && context().race.active()) {
      draw_race_controls(menu().canvas(), context());
    }
    if (menu().asked_to_go_back() || std::ranges::any_of(context().players, presses_pause)) {
      go_back();
    }
  }

 private:
  void add_group_buttons(ui::Column& rows) {
    if (const auto shortcut = race_shortcut(context())) {
      rows.button(shortcut->label, [this, press = shortcut->on_press] {
        close();
        press();
      });
    }
    if (context().groups->self().host && context().groups->group()->weekend) {
      rows.button("Race control", [this] { offer_race_control(context()); });
    }
    rows.button("Chat", [this] {
      close();
      open_chat(context());
    });
  }

  void add_way_out(ui::Column& rows, bool online, bool driving) {
    const auto home = [this] { go_home(context()); };
    const bool can_return = is_in_room(context()) && context().groups->group()->weekend &&
                            context().race.active()->settings().against_the_clock();
    std::string words;
    if (is_in_quick_race(context())) {
      if (!online) {
        rows.button("Stop practising", home);
      }
      rows.button("Leave Quick race", [this] { leave_quick_race(context()); });
    } else if (can_return) {
      rows.button("Step out to the room", home);
      words = " Your time stands if you step out.";
    } else {
      rows.button("Leave the race", home);
      words = " If you leave, you give up your seat for good.";
    }
    if (online) {
      rows.space();
      rows.paragraph("An online race does not stop." + (driving ? words : ""));
    }
  }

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
