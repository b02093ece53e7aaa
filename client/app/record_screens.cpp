// The screens that show what has been driven: the boards, and the player's own account.

#include "client/app/page.hpp"
#include "core/sim/car_settings.hpp"

namespace hairpin::app {
namespace {

void board_filters(const Page& page, BoardDesk& desk, const Box& row) {
  const session::BoardQuery& shown = desk.query();
  session::BoardQuery query = shown;
  query.cursor.clear();
  if (const int step =
          page.menu.chooser(page.canvas, part_of(row, 0, 3), "CAR", car_title(query.car))) {
    query.car = step_through(sim::shipped_cars(), query.car, step);
  } else if (page.menu.chooser(page.canvas, part_of(row, 1, 3), "SEASON",
                               query.season.empty() ? "All time" : "This one") != 0) {
    query.season = query.season.empty() ? "current" : "";
  } else if (page.menu.chooser(page.canvas, part_of(row, 2, 3), "SHOW",
                               query.around.empty() ? "The top" : "Around me") != 0) {
    query.around = query.around.empty() ? desk.own_name() : "";
  } else {
    return;
  }
  desk.show(query);
}

void draw_record(const Page& page, const session::Account& account, const session::Record& record) {
  Column take{page.side_card(account.name, account.guest ? "No password" : "")};
  const Box figures = take(80, 20);
  ui::draw_figure(page.canvas, part_of(figures, 0, 3), "RATING",
                  record.rating ? fmt::format("{:.1f}", *record.rating) : "-");
  ui::draw_figure(page.canvas, part_of(figures, 1, 3), "RACES", std::to_string(record.races));
  ui::draw_figure(page.canvas, part_of(figures, 2, 3), "WINS", std::to_string(record.wins));
  ui::draw_history(page.canvas, take.rest, record.latest);
}

}  // namespace

void leaderboard_screen(const Page& page, BoardDesk& desk) {
  const auto& board = desk.page();
  const Box room =
      ui::draw_card(page.canvas, {860, 620}, "Leaderboard", page.game.chosen_track().title);
  const bool has_more = board && !board->next.empty();
  const char* otherwise = desk.query().cursor.empty() ? "Refresh" : "First page";
  const int pressed = page.button_row(room, {"Back", has_more ? "Next page" : otherwise});
  Column take{room};
  const Box filters = take(low_field_height, 20);
  if (board) {
    ui::draw_board(page.canvas, take.rest, board->rows, desk.own_name());
  } else if (desk.busy()) {
    ui::draw_waiting(page.canvas, take.rest.corner + Vec2(0, 20), page.seconds);
  } else {
    page.canvas.paragraph(take.rest, ui::muted, desk.notice);
  }
  board_filters(page, desk, filters);
  if (pressed == 1) {
    session::BoardQuery query = desk.query();
    query.cursor = has_more ? board->next : "";
    desk.show(query);
  } else if (pressed == 0 || page.menu.asked_to_go_back()) {
    page.game.open_menu();
  }
}

void account_screen(const Page& page, AccountDesk& desk) {
  Column take{ui::draw_side_panel(page.canvas, "Account")};
  const auto offer = [&](const std::string& label, void (AccountDesk::*action)()) {
    if (page.menu.button(page.canvas, take(button_height), label) && !desk.busy()) {
      (desk.*action)();
    }
  };
  const bool back = page.menu.button(page.canvas, take(button_height, 24), "Back") ||
                    page.menu.asked_to_go_back();
  if (const auto& account = desk.account()) {
    draw_record(page, *account, desk.record());
    offer(account->guest ? "Add a password" : "Change password", &AccountDesk::offer_password);
    offer("Change name", &AccountDesk::offer_rename);
    offer("Export my data", &AccountDesk::export_data);
    offer("Sign in as someone else", &AccountDesk::offer_sign_in);
    if (!account->guest) {
      offer("Sign out", &AccountDesk::offer_sign_out);
    }
    offer("Delete account", &AccountDesk::offer_deletion);
  } else if (desk.busy()) {
    ui::draw_waiting(page.canvas, take.rest.corner + Vec2(0, 20), page.seconds);
  } else {
    offer("Sign in", &AccountDesk::offer_sign_in);
    offer("Start as a guest", &AccountDesk::become_guest);
    page.canvas.paragraph(take.rest, ui::muted,
                          "A guest needs only a name. Add a password later to play on any machine, "
                          "and keep your history.");
  }
  ui::draw_hint(page.canvas, desk.notice);
  if (back) {
    page.game.open_menu();
  }
}

}  // namespace hairpin::app
