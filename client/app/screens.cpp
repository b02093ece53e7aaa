#include "client/app/screens.hpp"

#include "client/app/page.hpp"
#include "core/rules/player_name.hpp"

namespace hairpin::app {
namespace {

using Kind = input::MenuAction::Kind;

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
  using Choices = std::vector<std::pair<std::string, void (Game::*)()>>;
  const Choices alone{{"Practice", &Game::practise}, {"Time trial", &Game::time_trial}};
  const std::vector<Choices> rows =
      online ? std::vector<Choices>{{{"Race online", &Game::race_online}},
                                    alone,
                                    {{"Party and rooms", &Game::open_rooms}},
                                    {{"Leaderboard", &Game::show_leaderboard},
                                     {"Watch a race", &Game::watch}},
                                    {{"Account", &Game::open_account},
                                     {"Set-up", &Game::open_set_up},
                                     {"Quit", &Game::quit}}}
             : std::vector<Choices>{alone, {{"Set-up", &Game::open_set_up}, {"Quit", &Game::quit}}};
  for (const Choices& row : rows) {
    std::vector<std::string> labels(row.size());
    std::ranges::transform(row, labels.begin(), &Choices::value_type::first);
    if (const int pressed = page.button_row(take(button_height), labels); pressed >= 0) {
      (game.*row[pressed].second)();
    }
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
    return page.menu.chooser(page.canvas, take(low_field_height + 4, 8), label, value);
  };
  const auto toggle = [&](const std::string& label, bool& on) {
    on = on != (choose(label, on ? "On" : "Off") != 0);
  };
  toggle("ANTI-LOCK BRAKES", game.preferences().aids.anti_lock);
  toggle("TRACTION CONTROL", game.preferences().aids.traction_control);
  toggle("STEERING AID", game.preferences().aids.steering);
  if (!game.race()) {
    constexpr std::array<const char*, rules::weather_names.size()> weathers{
        "Clear", "Rain", "Showers on the way", "Snow"};
    PracticeOptions& practice = game.practice_options();
    if (const int step =
            choose("PRACTICE AND TIME TRIAL: CAR", sim::parse_car(game.practice_car()).title);
        step != 0) {
      game.step_car(step);
    }
    const auto weather = static_cast<std::size_t>(practice.weather);
    practice.weather = static_cast<rules::Weather>(
        (weather + weathers.size() + choose("PRACTICE: WEATHER", weathers.at(weather))) %
        weathers.size());
    toggle("PRACTICE: DAMAGE", practice.damage);
    toggle("PRACTICE: AI KEEPS NEAR YOU", practice.rubber_banding);
    if (const std::vector<std::string>& regions = game.regions(); regions.size() > 1) {
      const std::string region =
          game.wish({}).region.empty() ? regions.front() : game.wish({}).region;
      if (const int step = choose("ONLINE: REGION", region); step != 0) {
        game.preferences().region = step_through(regions, region, step);
      }
    }
  }
  const int pressed = page.button_row(take(button_height), {"Back", "Graphics"});
  if (pressed == 1) {
    game.open_graphics();
  } else if (pressed == 0 || page.menu.asked_to_go_back()) {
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
  if (game.in_group()) {
    if (page.button_row(
            room, {game.lounge().group()->room ? "Back to the room" : "Back to the party"}) == 0 ||
        page.menu.asked_to_go_back()) {
      game.open_menu();
    }
    return;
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

void form_card(const Page& page, Desk& desk) {
  constexpr float words_height = 56;
  Form& form = *desk.form;
  const float height =
      250 + words_height + static_cast<float>(form.fields.size()) * (field_height + control_gap);
  const Box room = ui::draw_card(page.canvas, {720, height}, form.heading);
  Column take{room};
  page.canvas.paragraph(take(words_height, 0), ui::muted, form.words);
  for (Form::Field& field : form.fields) {
    page.menu.text_field(page.canvas, take(field_height), field.label, field.value,
                         field.most_characters, field.secret);
  }
  if (desk.busy()) {
    ui::draw_waiting(page.canvas, take.rest.corner + Vec2(0, 24), page.seconds);
  } else {
    page.canvas.paragraph(take.rest, ui::gold, desk.notice);
  }
  std::vector<std::string> labels(form.choices.size() + 1, "Cancel");
  std::ranges::transform(form.choices, labels.begin(), &Form::Choice::label);
  const int pressed = page.button_row(room, labels);
  if (pressed == std::ssize(form.choices) || page.menu.asked_to_go_back()) {
    desk.notice.clear();
    desk.form.reset();
  } else if (pressed >= 0 && !desk.busy()) {
    form.choices[pressed].action(form);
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
    case Screen::graphics:
      return graphics_screen(page);
    case Screen::loading:
      return waiting_card(page, "Loading", "Getting things ready.");
    case Screen::queue:
      return waiting_card(page, "Finding a race", waiting_words(game.estimated_wait()));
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
      return leaderboard_screen(page, game.board());
    case Screen::rooms:
      return rooms_screen(page, game.lounge());
    case Screen::group:
      return group_screen(page, game.lounge());
    case Screen::account:
      return account_screen(page, game.account());
    case Screen::form:
      return form_card(page, *game.desk());
    case Screen::problem:
      return problem_card(page);
  }
}

std::string_view name_of(Screen screen) {
  constexpr std::array names{"menu",   "set-up",  "loading",     "queue",   "race",
                             "paused", "results", "leaderboard", "problem", "rooms",
                             "group",  "account", "form",        "graphics"};
  return names.at(static_cast<std::size_t>(screen));
}

int first_focus(const Game& game) {
  constexpr int first_button_of_the_menu = 2;
  return game.screen() == Screen::menu ? first_button_of_the_menu : 0;
}

}  // namespace hairpin::app
