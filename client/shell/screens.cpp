#include "client/shell/page.hpp"

namespace hairpin::shell {
namespace {

void waiting_card(const Page& page, const std::string& heading, const std::string& words,
                  std::optional<float> share) {
  const Box room = ui::draw_card(page.canvas, {620, 290}, heading);
  page.canvas.paragraph(room, ui::muted, words);
  ui::draw_waiting(page.canvas, room.corner + Vec2(0, 66), page.seconds);
  if (share) {
    ui::draw_meter(page.canvas, {room.corner + Vec2(70, 62), {room.size.x - 70, 8}}, *share);
  }
  if (page.button_row(room, {"Cancel"}) == 0 || page.menu.asked_to_go_back()) {
    page.game.go_back();
  }
}

void loading_screen(const Page& page) {
  const Progress::Step step = page.game.progress();
  waiting_card(page, "Loading", step.words, step.share);
}

void queue_screen(const Page& page) {
  waiting_card(page, "Finding a race",
               page.game.chosen_track().title + ". " + waiting_words(page.game.estimated_wait()),
               {});
}

void form_screen(const Page& page) {
  constexpr float words_height = 56;
  RequestQueue& desk = *page.game.desk();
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
    const Form filled = form;  // A copy, since its action may close it.
    filled.choices[pressed].action(filled);
  }
}

void problem_screen(const Page& page) {
  constexpr float width = 760;
  Game& game = page.game;
  const Problem problem = game.problem();
  const Box room = ui::draw_card(
      page.canvas,
      {width, 210 + std::min(page.canvas.paragraph_height(width - 64, problem.words), 480.0F)},
      problem.can_retry ? "That did not work" : "Some settings were reset");
  page.canvas.paragraph(room, ui::white, problem.words);
  std::vector<std::string> labels{problem.can_retry ? "Back" : "Go on"};
  if (problem.is_online && !game.in_group()) {
    labels.insert(labels.begin(), {"Race offline", "Server"});
  }
  if (problem.can_retry) {
    labels.insert(labels.begin(), "Try again");
  }
  const int pressed = page.button_row(room, labels);
  if (pressed == std::ssize(labels) - 1 || page.menu.asked_to_go_back()) {
    game.go_back();
  } else if (pressed == 0) {
    game.try_again();
  } else if (pressed > 0) {
    game.open_menu();
    game.open(pressed == 1 ? Screen::offline : Screen::server);
  }
}

struct Layout {
  Screen screen;
  std::string_view name;
  void (*run)(const Page&);
};

const Layout& layout_of(Screen screen) {
  static const std::vector<Layout> layouts{
      {Screen::menu, "menu", main_screen},
      {Screen::play, "play", play_screen},
      {Screen::offline, "offline", offline_screen},
      {Screen::garage, "garage", garage_screen},
      {Screen::shop, "shop", shop_screen},
      {Screen::leaderboard, "leaderboard", leaderboard_screen},
      {Screen::replays, "replays", replays_screen},
      {Screen::profile, "profile", profile_screen},
      {Screen::server, "server", server_screen},
      {Screen::rooms, "rooms", rooms_screen},
      {Screen::group, "group", group_screen},
      {Screen::settings, "settings", settings_screen},
      {Screen::driving, "driving", driving_screen},
      {Screen::display, "display", display_screen},
      {Screen::graphics, "graphics", graphics_screen},
      {Screen::sound, "sound", sound_screen},
      {Screen::controls, "controls", controls_screen},
      {Screen::duel_controls, "duel controls", duel_controls_screen},
      {Screen::headset, "headset", headset_screen},
      {Screen::binding, "binding", binding_screen},
      {Screen::listening, "listening", listening_screen},
      {Screen::loading, "loading", loading_screen},
      {Screen::queue, "queue", queue_screen},
      {Screen::race, "race", race_screen},
      {Screen::paused, "paused", pause_screen},
      {Screen::players, "players", players_screen},
      {Screen::results, "results", results_screen},
      {Screen::theatre, "theatre", theatre_screen},
      {Screen::form, "form", form_screen},
      {Screen::problem, "problem", problem_screen}};
  return *std::ranges::find(layouts, screen, &Layout::screen);
}

}  // namespace

bool Screens::run(Game& game, const ui::Canvas& canvas, const input::FrameInput& frame_input) {
  const Screen screen = game.screen();
  const std::optional<Screen> last = std::exchange(screen_, screen);
  if (last != screen) {
    focuses_[last.value_or(screen)] = menu_.focus();
    const bool returns = screen != Screen::form && (game.came_back() || last == Screen::form);
    const bool has_no_server = !game.options().offline && game.server_answers() == false;
    // With no server, "Race offline" is one press away, and so is driving within three.
    const int first = screen == Screen::play && has_no_server ? 1 : 0;
    menu_.open(returns ? focuses_[screen] : first);
    if (!returns && screen != Screen::form) {
      menu_.forget_scrolling();
    }
  }
  menu_.begin(canvas);
  layout_of(screen).run({game, menu_, canvas, frame_input, browsing_, netcode::steady_seconds()});
  menu_.end(canvas);
  return last != screen;
}

std::string_view name_of(Screen screen) {
  return layout_of(screen).name;
}

}  // namespace hairpin::shell
