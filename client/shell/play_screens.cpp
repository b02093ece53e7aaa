// The main menu, and the screens from which a race is started.

#include "client/shell/page.hpp"
#include "core/rules/player_name.hpp"

namespace hairpin::shell {
namespace {

/// In the corner, clear of the car.
void draw_track_card(const Page& page) {
  const Box box{{page.canvas.size().x - 250, 30}, {220, 220}};
  const auto& stage = page.game.stage();
  page.canvas.fill(box, ui::plate);
  if (!stage || stage->choice != page.game.chosen_track().name) {
    ui::draw_waiting(page.canvas, box.at(0.5F, 0.5F) - Vec2(26, 0), page.seconds);
    return;
  }
  const track::Track& track = *stage->venue.track;
  const track::Event& event = track.event(page.game.chosen_event().name);
  const float metres = event.gates.back();
  std::string words = page.game.preferences().hud.miles
                          ? fmt::format("{:.2f} miles", metres / 1609.344F)
                          : fmt::format("{:.2f} km", metres / 1000);
  if (track.is_open_country()) {
    words = fmt::format(
        "{}  \u00B7  {}", page.game.chosen_mode().title,
        metres > 0 ? words : fmt::format("{}:{:02}", event.seconds / 60, event.seconds % 60));
  }
  present::TrackMap(track, event.name).draw(page.canvas, box);
  ui::draw_tag(page.canvas, box.at(0.5F, 1) + Vec2(0, 30), words, ui::white);
}

std::string server_words(const Game& game) {
  if (game.options().offline) {
    return "Offline";
  }
  return game.preferences().server + (game.server_answers() == false ? " does not answer" : "");
}

}  // namespace

void choose_track(Options& options) {
  Game& game = options.page.game;
  if (const int step = options.step("TRACK", game.chosen_track().title)) {
    game.step_track(step);
  }
}

void choose_event(Options& options) {
  Game& game = options.page.game;
  if (game.chosen_track().events.size() > 1) {
    if (const int step = options.step("EVENT", game.chosen_event().title)) {
      game.step_event(step);
    }
  }
}

void choose_car(Options& options) {
  Game& game = options.page.game;
  const sim::CarSettings car = sim::parse_car(game.practice_car());
  if (const int step =
          options.step(car.board ? "BOARD" : (car.fighter ? "FIGHTER" : "CAR"), car.title)) {
    game.step_car(step);
  }
}

void main_screen(const Page& page) {
  Game& game = page.game;
  Column take{ui::draw_title(page.canvas)};
  const bool online = !game.options().offline;
  const auto offer = [&](bool shown, const std::string& label,
                         const std::function<void()>& action) {
    if (shown && page.menu.button(page.canvas, take(48, 6), label)) {
      action();
    }
  };
  offer(true, "Play", [&] { game.open(online ? Screen::play : Screen::offline); });
  offer(online, "Party and rooms", [&] { game.open_rooms(); });
  offer(true, "Garage", [&] { game.open(Screen::garage); });
  offer(online, "Leaderboards", [&] { game.show_leaderboard(); });
  offer(true, "Replays", [&] { game.open_replays(); });
  offer(online, "Profile", [&] { game.open_profile(); });
  offer(true, "Settings", [&] { game.open(Screen::settings); });
  offer(online, "Server", [&] { game.open(Screen::server); });
  offer(true, "Quit", [&] { game.quit(); });
  page.canvas.text({take.rest.corner.x, page.canvas.size().y - 36}, ui::Font::label, ui::muted,
                   game.preferences().name + "   \u00B7   " + server_words(game), ui::Align::left,
                   take.rest.size.x);
}

void play_screen(const Page& page) {
  Game& game = page.game;
  Options options{page,
                  {ui::draw_side_panel(page.canvas, "Play")},
                  game.chosen_track().events.size() > 1 ? low_field_height : field_height};
  if (page.button(options.take, "Race online")) {
    game.race_online();
  }
  if (page.button(options.take, "Race offline")) {
    game.open(Screen::offline);
  }
  // It keeps its place on other tracks, so that the focus stays put as they are stepped through.
  const bool on_a_road = game.chosen_mode().on_a_road;
  if (page.button(options.take, on_a_road ? "Time trial online" : "Leaderboard")) {
    on_a_road ? game.time_trial_online() : game.show_leaderboard();
  }
  if (page.button(options.take, "Watch a race")) {
    game.watch();
  }
  options.take(0, 10);
  choose_track(options);
  choose_event(options);
  page.menu.text_field(page.canvas, options.take(field_height, tight_gap), "NAME",
                       game.preferences().name, rules::max_name_characters);
  if (const std::vector<std::string>& regions = game.regions(); regions.size() > 1) {
    const std::string region =
        game.wish({}).region.empty() ? regions.front() : game.wish({}).region;
    if (const int step = options.step("REGION", region)) {
      game.preferences().region = step_through(regions, region, step);
    }
  }
  if (options.back_button()) {
    game.go_back();
  }
  page.canvas.text({options.take.rest.corner.x, page.canvas.size().y - 36}, ui::Font::label,
                   ui::muted, server_words(game), ui::Align::left, options.take.rest.size.x);
  draw_track_card(page);
}

void offline_screen(const Page& page) {
  Game& game = page.game;
  PracticeOptions& practice = game.practice_options();
  Options options{page, {ui::draw_side_panel(page.canvas, "Race offline", wide_panel)}, 38};
  const int pressed = page.button_row(options.take(button_height, 16), {"Start", "Back"});
  choose_track(options);
  choose_event(options);
  const rules::Mode& mode = game.chosen_mode();
  if (mode.on_a_road || mode.name == rules::rally_mode) {
    options.choose("DIRECTION", practice.reversed, {{false, "Forward"}, {true, "Reversed"}});
  }
  if (mode.on_a_road) {
    options.choose("MODE", practice.time_trial, {{false, "Race"}, {true, "Time trial"}});
    options.count("LAPS", practice.laps, 1, rules::max_laps);
  }
  choose_car(options);
  if (mode.name != rules::arena_mode && mode.name != rules::duel_mode) {
    options.choose("WEATHER", practice.weather, weather_choices());
    std::string time = rules::name_of(practice.time);
    options.choose("TIME OF DAY", time, time_choices(), time);
    practice.time = rules::parse_time_of_day(time);
  }
  if (mode.fleet <= sim::Fleet::radio) {
    options.toggle("DAMAGE", practice.damage);
  }
  if (practice.time_trial && mode.on_a_road) {
    options.toggle("GHOST OF YOUR BEST LAP", practice.own_ghost);
  } else if (game.chosen_event().goal != track::Goal::none) {
    int rivals = practice.cars - 1;
    if (mode.racers == 0) {
      options.count("AI DRIVERS", rivals, 0, rules::max_racers - 1);
    }
    practice.cars = rivals + 1;
    options.choose("DIFFICULTY", practice.difficulty,
                   {{Difficulty::easy, "Easy"},
                    {Difficulty::medium, "Medium"},
                    {Difficulty::hard, "Hard"},
                    {Difficulty::mixed, "Mixed"}});
    if (mode.racers == 0) {
      options.toggle("AI KEEPS NEAR YOU", practice.rubber_banding);
    }
  }
  draw_track_card(page);
  if (pressed == 0) {
    game.practise();
  } else if (pressed == 1 || page.menu.asked_to_go_back()) {
    game.go_back();
  }
}

void server_screen(const Page& page) {
  ServerDesk& desk = page.game.server();
  const bool hosting = !desk.hosted_url().empty();
  Column take{ui::draw_side_panel(page.canvas, "Server", wide_panel)};
  const bool entered =
      page.menu.text_line(page.canvas, take(field_height), "ADDRESS", desk.address, 200);
  if ((page.button(take, "Connect") || entered) && !desk.busy()) {
    desk.connect();
  }
  take(0, 10);
  if (page.button(take, hosting ? "Stop hosting" : "Host a game for the local network") &&
      !desk.busy()) {
    hosting ? desk.stop_hosting() : desk.host();
  }
  if (page.back_button(take)) {
    page.game.go_back();
  }
  take(0, 10);
  if (hosting) {
    ui::draw_figure(page.canvas, take(90, 16), "FRIENDS CONNECT TO", desk.hosted_url());
  }
  page.canvas.paragraph(
      take(90), ui::muted,
      "Hosting runs a whole server on this machine until you quit. Anyone on your "
      "network can join it.");
  if (desk.busy()) {
    ui::draw_waiting(page.canvas, take.rest.corner + Vec2(0, 12), page.seconds);
  } else {
    page.canvas.paragraph(take.rest, ui::gold, desk.notice);
  }
}

}  // namespace hairpin::shell
