#include "client/app/screens.hpp"

#include "client/ui/panels.hpp"
#include "core/rules/player_name.hpp"

namespace hairpin::app {
namespace {

using ui::Box;
using Kind = input::MenuAction::Kind;

constexpr float button_height = 54;
constexpr float field_height = 62;
constexpr float control_gap = 10;

/// What every screen is laid out with.
struct Page {
  Game& game;
  ui::Menu& menu;
  const ui::Canvas& canvas;
  double seconds;

  /// Buttons side by side along the foot of `room`. Returns the index of one that was pressed, or
  /// -1.
  int button_row(const Box& room, const std::vector<std::string>& labels) const {
    const auto count = static_cast<float>(labels.size());
    const float width = (room.size.x - control_gap * (count - 1)) / count;
    int pressed = -1;
    for (int i = 0; i < std::ssize(labels); ++i) {
      const Vec2 corner =
          room.at(0, 1) + Vec2(static_cast<float>(i) * (width + control_gap), -button_height);
      pressed = menu.button(canvas, {corner, {width, button_height}}, labels[i]) ? i : pressed;
    }
    return pressed;
  }
};

/// Hands out room for controls, from the top down.
struct Column {
  Box rest;

  Box operator()(float height, float gap = control_gap) {
    const Box box{rest.corner, {rest.size.x, height}};
    rest.corner.y += height + gap;
    return box;
  }
};

void main_menu(const Page& page) {
  const auto& [game, menu, canvas, seconds] = page;
  Column take{ui::draw_title(canvas)};
  const bool online = !game.options().offline;
  menu.text_field(canvas, take(field_height), "NAME", game.preferences().name,
                  rules::max_name_characters);
  if (const int step =
          menu.chooser(canvas, take(field_height, 24), "TRACK", game.chosen_track().title);
      step != 0) {
    game.step_track(step);
  }
  if (online && menu.button(canvas, take(button_height), "Race online")) {
    game.race_online();
  }
  if (menu.button(canvas, take(button_height), "Practice")) {
    game.practise();
  }
  if (online && menu.button(canvas, take(button_height), "Leaderboard")) {
    game.show_leaderboard();
  }
  if (online && menu.button(canvas, take(button_height), "Watch a race")) {
    game.watch();
  }
  if (const int pressed = page.button_row(take(button_height), {"Set-up", "Quit"}); pressed >= 0) {
    pressed == 0 ? game.open_set_up() : game.quit();
  }
  canvas.text({take.rest.corner.x, canvas.size().y - 32}, ui::Font::label, ui::muted,
              online ? "Server: " + game.preferences().server : "Offline", ui::Align::left,
              take.rest.size.x);
}

/// Down the left, so that the car and the weather can be seen as they are chosen. In a race only
/// the aids can change.
void set_up_menu(const Page& page) {
  Game& game = page.game;
  Column take{ui::draw_side_panel(page.canvas, "Set-up")};
  const auto choose = [&](const std::string& label, const std::string& value) {
    return page.menu.chooser(page.canvas, take(field_height), label, value);
  };
  const auto toggle = [&](const std::string& label, bool& on) {
    on = on != (choose(label, on ? "On" : "Off") != 0);
  };
  toggle("ANTI-LOCK BRAKES", game.preferences().aids.anti_lock);
  toggle("TRACTION CONTROL", game.preferences().aids.traction_control);
  toggle("STEERING AID", game.preferences().aids.steering);
  if (!game.race()) {
    constexpr std::array<const char*, rules::weather_names.size()> weathers{"Clear", "Rain",
                                                                            "Showers on the way"};
    PracticeOptions& practice = game.practice_options();
    if (const int step = choose("PRACTICE: CAR", sim::parse_car(game.practice_car()).title);
        step != 0) {
      game.step_car(step);
    }
    const auto weather = static_cast<std::size_t>(practice.weather);
    practice.weather = static_cast<rules::Weather>(
        (weather + weathers.size() + choose("PRACTICE: WEATHER", weathers.at(weather))) %
        weathers.size());
    toggle("PRACTICE: DAMAGE", practice.damage);
    toggle("PRACTICE: AI KEEPS NEAR YOU", practice.rubber_banding);
  }
  if (page.menu.button(page.canvas, take(button_height), "Back") || page.menu.asked_to_go_back()) {
    game.close_set_up();
  }
}

void waiting_card(const Page& page, const std::string& heading, const std::string& words) {
  const Box room = ui::draw_card(page.canvas, {620, 290}, heading, page.game.chosen_track().title);
  page.canvas.paragraph(room, ui::muted, words);
  ui::draw_waiting(page.canvas, room.corner + Vec2(0, 70), page.seconds);
  if (page.button_row(room, {"Cancel"}) == 0 || page.menu.asked_to_go_back()) {
    page.game.open_menu();
  }
}

void pause_card(const Page& page) {
  const bool online = !page.game.race()->race_id().empty();
  const Box room = ui::draw_card(page.canvas, {620, 250}, online ? "Still racing" : "Paused");
  std::string words = online ? "An online race does not stop." : "The race waits for you.";
  if (online && !page.game.race()->spectating()) {
    words += " If you leave, the AI takes your car.";
  }
  page.canvas.paragraph(room, ui::muted, words);
  const int pressed = page.button_row(room, {"Resume", "Leave race", "Set-up"});
  if (pressed == 1) {
    page.game.open_menu();
  } else if (pressed == 2) {
    page.game.open_set_up();
  } else if (pressed == 0 || page.menu.asked_to_go_back()) {
    page.game.set_paused(false);
  }
}

Vec2 table_card_size(std::size_t rows) {
  return {820, 226 + ui::table_row_height *
                         static_cast<float>(std::clamp<std::size_t>(rows, 2, ui::most_table_rows))};
}

void results_card(const Page& page) {
  Game& game = page.game;
  const ActiveRace& race = *game.race();
  const Box room = ui::draw_card(page.canvas, table_card_size(race.settings().entrants.size()),
                                 "Results", game.stage()->venue.track->title);
  if (game.results()) {
    ui::draw_results(page.canvas, room, *game.results(), race.settings(), race.view().seat);
  } else {
    ui::draw_waiting(page.canvas, room.at(0.47F, 0.4F), page.seconds);
  }
  std::vector<std::string> labels{"Race again", "Menu"};
  if (!race.race_id().empty()) {
    labels.insert(labels.begin() + 1, "Leaderboard");
  }
  const int pressed = page.button_row(room, labels);
  if (pressed == std::ssize(labels) - 1 || page.menu.asked_to_go_back()) {
    game.open_menu();
  } else if (pressed == 0) {
    game.race_again();
  } else if (pressed == 1) {
    game.show_leaderboard();
  }
}

void leaderboard_card(const Page& page) {
  Game& game = page.game;
  const Box room =
      ui::draw_card(page.canvas, table_card_size(game.board() ? game.board()->size() : 0),
                    "Leaderboard", game.chosen_track().title);
  if (game.board()) {
    ui::draw_board(page.canvas, room, *game.board(), game.preferences().name);
  } else {
    ui::draw_waiting(page.canvas, room.corner + Vec2(0, 20), page.seconds);
  }
  if (page.button_row(room, {"Back"}) == 0 || page.menu.asked_to_go_back()) {
    game.open_menu();
  }
}

void problem_card(const Page& page) {
  const Box room = ui::draw_card(page.canvas, {720, 310}, "That did not work");
  page.canvas.paragraph(room, ui::white, page.game.problem());
  const int pressed = page.button_row(room, {"Try again", "Menu"});
  if (pressed == 0) {
    page.game.race_again();
  } else if (pressed == 1 || page.menu.asked_to_go_back()) {
    page.game.dismiss_problem();
  }
}

}  // namespace

void run_screen(Game& game, ui::Menu& menu, const ui::Canvas& canvas, double seconds) {
  const Page page{game, menu, canvas, seconds};
  switch (game.screen()) {
    case Screen::menu:
      return main_menu(page);
    case Screen::set_up:
      return set_up_menu(page);
    case Screen::loading:
      return waiting_card(page, "Loading", "Getting the track ready.");
    case Screen::queue:
      return waiting_card(page, "Finding a race",
                          "Waiting a moment for other drivers. AI takes any empty seats.");
    case Screen::race:
      game.race()->draw_hud(canvas, game.options().debug_overlay);
      if (menu.asked(Kind::pause)) {
        game.set_paused(true);
      } else if (game.race()->spectating() && (menu.asked(Kind::left) || menu.asked(Kind::right))) {
        game.race()->follow(menu.asked(Kind::left) ? -1 : 1);
      }
      return;
    case Screen::paused:
      return pause_card(page);
    case Screen::results:
      return results_card(page);
    case Screen::leaderboard:
      return leaderboard_card(page);
    case Screen::problem:
      return problem_card(page);
  }
}

int first_focus(const Game& game) {
  constexpr int first_button_of_the_menu = 2;
  return game.screen() == Screen::menu ? first_button_of_the_menu : 0;
}

}  // namespace hairpin::app
