// The screens that show what has been driven: the boards, the player's own record, and replays.

#include "client/shell/page.hpp"
#include "client/ui/tables.hpp"
#include "core/base/text.hpp"

namespace hairpin::shell {
namespace {

void board_filters(Options& options, BoardDesk& desk) {
  Game& game = options.page.game;
  api::LeaderboardQuery query = desk.query();
  // Each mode keeps its own car, so that stepping through the tracks changes none.
  std::map<std::string, std::string>& cars = options.page.browsing.board_cars;
  cars[game.chosen_event().mode] = query.car;
  choose_track(options);
  choose_event(options);
  if (options.changed) {
    query.track = game.chosen_track().name;
    query.event = game.chosen_event().name;
    query.car = rules::car_for(game.chosen_mode(), cars[game.chosen_event().mode]);
  }
  if (query.rated_in.empty()) {
    if (const int step = options.step("CAR", car_title(query.car))) {
      query.car = step_through(sim::shipped_cars(game.chosen_mode().fleet), query.car, step);
    }
    options.choose("SEASON", query.season, {{"", "All time"}, {"current", "This one"}});
    options.choose("SHOW", query.around, {{"", "The top"}, {desk.own_name(), "Around me"}});
  }
  if (options.changed) {
    query.cursor.clear();
    desk.show(query, game.chosen_mode().name);
  }
}

void offer_board_row(Game& game, const api::LeaderboardRow& row) {
  const std::string mark =
      row.score > 0 ? fmt::format("{} points", row.score) : format_time(row.seconds);
  Form form{
      row.name,
      fmt::format("{} at {}, on {}.", mark, game.chosen_track().title, row.set_at.substr(0, 10)),
      {},
      {}};
  if (row.race_id.empty()) {
    form.words += " It was set in a private race, whose replay is not public.";
  } else {
    form.choices.push_back({"Watch the replay", [&game, row](const Form&) {
                              game.watch_replay(row.race_id, row.name);
                            }});
    if (game.chosen_mode().on_a_road) {
      form.choices.push_back(
          {"Race the ghost", [&game, row](const Form&) { game.race_ghost(row); }});
    }
  }
  game.desk()->open(std::move(form));
}

void board_rows(const Page& page, const Box& room, const BoardDesk& desk) {
  const api::LeaderboardQuery& query = desk.query();
  const std::vector<api::LeaderboardRow>& rows = desk.page()->rows;
  const bool is_rated = !query.rated_in.empty();
  // Each board and each page of one is a list of its own, which starts at the player's row.
  const std::string name = fmt::format("{}/{}/{}/{}/{}/{}", query.track, query.event, query.car,
                                       query.season, query.around, query.cursor);
  const int pressed =
      ui::show_table(page.menu, page.canvas, room, name,
                     is_rated ? ui::ratings_table(rows, desk.own_name())
                              : ui::board_table(rows, desk.own_name(), room.size.x > 640));
  if (pressed >= 0 && !is_rated) {
    offer_board_row(page.game, rows[pressed]);
  }
}

void draw_record(const Page& page, const api::Account& account, const api::Record& record) {
  Column take{page.side_card(account.name, account.guest ? "No password" : "")};
  const Box figures = take(80, 20);
  ui::draw_figure(page.canvas, part_of(figures, 0, 3), "RATING",
                  record.rating ? fmt::format("{:.1f}", *record.rating) : "-");
  ui::draw_figure(page.canvas, part_of(figures, 1, 3), "RACES", std::to_string(record.races));
  ui::draw_figure(page.canvas, part_of(figures, 2, 3), "WINS", std::to_string(record.wins));
  const int pressed = ui::show_table(page.menu, page.canvas, take.rest, "profile",
                                     ui::history_table(record.latest));
  if (pressed >= 0 && !record.latest[pressed].race_id.empty()) {
    page.game.watch_replay(record.latest[pressed].race_id, account.name);
  }
}

}  // namespace

void leaderboard_screen(const Page& page) {
  BoardDesk& desk = page.game.board();
  Options options{page, {ui::draw_side_panel(page.canvas, "Leaderboards")}, field_height};
  board_filters(options, desk);
  const auto& board = desk.page();
  const bool has_more = board && !board->next.empty();
  const char* otherwise = desk.query().cursor.empty() ? "Refresh" : "First page";
  options.take(0, 10);
  if (page.button(options.take, has_more ? "Next page" : otherwise)) {
    api::LeaderboardQuery query = desk.query();
    query.cursor = has_more ? board->next : "";
    desk.show(query);
  }
  const bool back = page.back_button(options.take);
  const bool is_rated = !desk.query().rated_in.empty();
  const char* hint = page.game.chosen_mode().on_a_road
                         ? "Pick a time to watch it, or to race its ghost."
                         : "Pick a run to watch it.";
  page.canvas.paragraph(options.take.rest, ui::muted,
                        is_rated ? "A rating comes from queueing against other players." : hint);
  const Box room = page.side_card(page.game.chosen_track().title,
                                  is_rated ? "Best rated" : car_title(desk.query().car));
  if (board) {
    board_rows(page, room, desk);
  } else if (desk.busy()) {
    ui::draw_waiting(page.canvas, room.corner + Vec2(0, 20), page.seconds);
  } else {
    page.canvas.paragraph(room, ui::gold, desk.notice + " Press Refresh to try again.");
  }
  if (back) {
    page.game.go_back();
  }
}

void profile_screen(const Page& page) {
  AccountDesk& desk = page.game.account();
  Column take{ui::draw_side_panel(page.canvas, "Profile")};
  const auto offer = [&](const std::string& label, void (AccountDesk::*action)()) {
    if (page.button(take, label) && !desk.busy()) {
      (desk.*action)();
    }
  };
  const bool back = page.back_button(take);
  take(0, 10);
  if (const auto& account = desk.account()) {
    if (account->ban.empty()) {
      offer(account->guest ? "Add a password" : "Change password", &AccountDesk::offer_password);
      offer("Change name", &AccountDesk::offer_rename);
    }
    offer("Export my data", &AccountDesk::export_data);
    offer("Sign in as someone else", &AccountDesk::offer_sign_in);
    if (!account->guest && account->ban.empty()) {
      offer("Sign out", &AccountDesk::offer_sign_out);
    }
    offer("Delete account", &AccountDesk::offer_deletion);
    draw_record(page, *account, desk.record());
  } else if (desk.busy()) {
    ui::draw_waiting(page.canvas, take.rest.corner + Vec2(0, 20), page.seconds);
  } else {
    offer("Sign in", &AccountDesk::offer_sign_in);
    offer("Start as a guest", &AccountDesk::become_guest);
    page.canvas.paragraph(take.rest, ui::muted,
                          "A guest needs only a name. Add a password later to play on any machine, "
                          "and keep your history.");
  }
  ui::draw_hint(page.canvas, desk.notice, 14);
  if (back) {
    page.game.go_back();
  }
}

void replays_screen(const Page& page) {
  Game& game = page.game;
  const std::vector<ShelvedReplay>& replays = game.replays();
  Column take{ui::draw_side_panel(page.canvas, "Replays")};
  const Box list = page.side_card("Your offline races");
  if (replays.empty()) {
    page.canvas.paragraph(list, ui::muted,
                          "There are none yet. Every race that you drive offline is kept here.");
  }
  page.list(list, list_row_height, static_cast<int>(replays.size()),
            [&](const Box& row, int index) {
              if (page.menu.row(page.canvas, row,
                                {game.title_of(replays[index].track), replays[index].when})) {
                game.watch_file(replays[index].file);
              }
            });
  if (!game.options().offline && page.button(take, "Your online races")) {
    game.open_profile();
  }
  if (page.button(take, "Open a file") && game.desk() != nullptr) {
    game.desk()->open({"Open a replay",
                       "Or drop its file on the window.",
                       {{"FILE", 1000}},
                       {{"Open", [&game](const Form& filled) {
                           game.watch_file(trimmed(filled.fields[0].value));
                         }}}});
  }
  if (page.back_button(take)) {
    game.go_back();
  }
}

}  // namespace hairpin::shell
