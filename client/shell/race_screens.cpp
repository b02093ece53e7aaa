// The race itself, its pause, and its results.

#include "client/shell/page.hpp"
#include "client/ui/tables.hpp"

namespace hairpin::shell {
namespace {

using input::Action;

void draw_duel_controls(const Page& page) {
  const auto both = [&](Action first, Action second) {
    return page.prompt(first) == page.prompt(second)
               ? page.prompt(first)
               : page.prompt(first) + ", " + page.prompt(second);
  };
  std::vector<std::pair<std::string, std::string>> prompts{
      {both(Action::step_forward, Action::step_back), "Close, give way"},
      {both(Action::step_left, Action::step_right), "Circle"}};
  if (!page.frame_input.sword_hand) {
    const std::string_view device =
        page.frame_input.device == input::keyboard ? input::mouse : page.frame_input.device;
    const input::Bindings& bindings = page.game.preferences().bindings;
    const std::string aim = input::prompt_for(bindings, Action::aim_left, device);
    prompts.emplace_back(aim.starts_with("Mouse axis") ? "Mouse" : aim, "Guard a side");
    prompts.emplace_back(input::prompt_for(bindings, Action::strike, device),
                         "Draw back, then cut");
  }
  prompts.emplace_back(page.prompt(Action::pause), "Pause");
  ui::draw_prompts(page.canvas, prompts);
}

void draw_controls(const Page& page) {
  if (page.game.race()->view().bout) {
    draw_duel_controls(page);
    return;
  }
  const std::string left = page.prompt(Action::steer_left);
  const std::string right = page.prompt(Action::steer_right);
  std::vector<std::pair<std::string, std::string>> prompts{
      {left == right ? left : left + ", " + right, "Steer"}};
  const bool rides = page.game.race()->settings().mode == rules::slope_mode;
  for (const Action action : {Action::throttle, Action::brake, Action::handbrake, Action::reset,
                              Action::camera, Action::look_back, Action::pause}) {
    prompts.emplace_back(page.prompt(action), input::traits(action).title);
  }
  for (std::size_t i = 0; rides && i < 4; ++i) {
    prompts[i].second =
        std::array{"Carve, or spin", "Tuck, or push", "Brake", "Hold, then jump"}.at(i);
  }
  ui::draw_prompts(page.canvas, prompts);
}

void spectate(const Page& page, ActiveRace& race) {
  ui::draw_hint(
      page.canvas,
      fmt::format("Watching {}   \u00B7   Left and right: another car   \u00B7   {}: camera",
                  race.settings().entrants[race.view().seat].name, page.prompt(Action::camera)));
  const bool flying = race.presentation()->camera == present::CameraKind::free;
  if (!flying &&
      (page.menu.asked(ui::Menu::Kind::left) || page.menu.asked(ui::Menu::Kind::right))) {
    race.follow(page.menu.asked(ui::Menu::Kind::left) ? -1 : 1);
  } else if (page.menu.notches() != 0) {
    race.follow(page.menu.notches() < 0 ? -1 : 1);
  }
}

}  // namespace

void race_screen(const Page& page) {
  constexpr double seconds_to_learn = 5;
  Game& game = page.game;
  ActiveRace& race = *game.race();
  race.draw_hud(page.canvas, page.frame_input, game.preferences().bindings,
                game.options().debug_overlay);
  if (race.spectating()) {
    spectate(page, race);
  } else if (const bool rides = race.settings().mode == rules::slope_mode || race.view().bout;
             !game.options().unattended() &&
             (game.preferences().has_raced ? rides && race.view().seconds < 0
                                           : race.view().seconds < seconds_to_learn)) {
    draw_controls(page);
  }
  if (page.frame_input.pressed[Action::camera]) {
    race.presentation()->next_camera();
    game.preferences().camera = race.spectating() || race.view().bout || page.frame_input.head
                                    ? game.preferences().camera
                                    : race.presentation()->camera;
  }
  if (page.frame_input.pressed[Action::pause] || page.menu.asked_to_escape()) {
    game.open(Screen::paused);
  }
}

void pause_screen(const Page& page) {
  Game& game = page.game;
  const bool online = !game.race()->race_id().empty();
  const bool driving = !game.race()->spectating();
  Column take{ui::draw_side_panel(page.canvas, online ? "Still racing" : "Paused")};
  // Esc is taken from the menu's queue, where it must not be left to pause the race again.
  const bool unpaused =
      page.frame_input.pressed[Action::pause] &&
      !page.frame_input.readings.contains({std::string(input::keyboard), "Escape"});
  const bool resumed = page.button(take, "Resume") || page.menu.asked_to_go_back() || unpaused;
  const bool second = driving && page.button(take, online ? "Players and voice" : "Start again");
  const bool settings = page.button(take, "Settings");
  const bool left = page.button(take, "Leave the race");
  take(0, 6);
  if (online) {
    page.canvas.paragraph(
        take.rest, ui::muted,
        driving ? "An online race does not stop. If you leave, you give up your seat for good."
                : "An online race does not stop.");
  }
  if (driving) {
    draw_controls(page);
  }
  if (resumed) {
    game.go_back();
  } else if (second) {
    online ? game.open(Screen::players) : game.race_again();
  } else if (settings) {
    game.open(Screen::settings);
  } else if (left) {
    game.open_menu();
  }
}

void players_screen(const Page& page) {
  Game& game = page.game;
  const ActiveRace& race = *game.race();
  Options options{page, {ui::draw_side_panel(page.canvas, "Players")}};
  options.toggle("VOICE CHAT", game.preferences().voice_chat);
  const bool back = options.back_button();
  page.canvas.paragraph(
      options.take.rest, ui::muted,
      fmt::format("Hold {} to talk. Muting a player silences their voice and their "
                  "chat, wherever you meet.",
                  page.prompt(Action::talk)));
  std::vector<rules::Entrant> others = race.settings().entrants;
  others.erase(others.begin() + race.view().seat);
  std::erase_if(others, [](const rules::Entrant& entrant) { return entrant.ai; });
  const Box list = page.side_card("In this race");
  if (others.empty()) {
    page.canvas.paragraph(list, ui::muted, "There is nobody here but you and the AI.");
  }
  page.list(list, list_row_height, static_cast<int>(others.size()), [&](const Box& row, int index) {
    const rules::Entrant& other = others[index];
    const bool muted = race.muted.contains(other.name);
    if (page.menu.row(page.canvas, row,
                      {other.name, muted ? "MUTED" : "PRESS TO MUTE", ui::Colour{other.colour}})) {
      game.set_muted(other.name, !muted);
    }
  });
  if (back) {
    game.go_back();
  }
}

void results_screen(const Page& page) {
  Game& game = page.game;
  const ActiveRace& race = *game.race();
  constexpr int most_rows = 13;
  constexpr float below_table = button_height + 18;
  const int rows = std::clamp(static_cast<int>(race.settings().entrants.size()), 2, most_rows);
  const bool was_stopped = game.results() && !race.view().own().standing.out() &&
                           std::ranges::none_of(*game.results(), &rules::Result::finished);
  const Box room = ui::draw_card(page.canvas, {820, 128 + ui::table_height(rows) + below_table},
                                 was_stopped ? "Stopped before the flag" : "Results",
                                 race.presentation()->stage()->venue.track->title);
  std::vector<std::string> labels{"Race again", "Replay", "Menu"};
  if (game.in_group()) {
    labels = {game.group_client().group()->room ? "Back to the room" : "Back to the party",
              "Replay"};
  } else if (!race.race_id().empty()) {
    labels.insert(labels.end() - 1, "Leaderboard");
  }
  // The buttons come first, so that the focus stays on them when the results arrive.
  const int pressed = page.button_row(room, labels);
  if (!game.results()) {
    ui::draw_waiting(page.canvas, room.at(0.47F, 0.4F), page.seconds);
  } else if (ui::show_table(page.menu, page.canvas, {room.corner, room.size - Vec2(0, below_table)},
                            "results",
                            ui::results_table(*game.results(), race.settings(), race.view().seat,
                                              !race.race_id().empty())) >= 0) {
    page.menu.open(0);  // A row does nothing, so a press on one goes back to the buttons.
  }
  if (pressed == (game.in_group() ? 0 : std::ssize(labels) - 1) || page.menu.asked_to_go_back()) {
    game.open_menu();
  } else if (pressed == 0) {
    game.race_again();
  } else if (pressed == 1) {
    game.watch_last_race();
  } else if (pressed == 2) {
    game.show_leaderboard();
  }
}

}  // namespace hairpin::shell
