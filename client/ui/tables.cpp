#include "client/ui/tables.hpp"

#include <fmt/core.h>

#include "core/base/text.hpp"

namespace hairpin::ui {
namespace {

constexpr float table_heading_height = 27;
constexpr float table_row_height = 32;
constexpr float table_row_gap = 3;

/// Where the two figures of a row end.
std::array<float, 2> figure_columns(const Box& row) {
  return {row.at(1, 0).x - 150, row.at(1, 0).x - 16};
}

void draw_table_row(const Canvas& canvas, const Box& bar, const TableRow& row, bool has_middle) {
  const std::array<float, 2> columns = figure_columns(bar);
  const auto [left, y] = std::pair(bar.corner.x, bar.at(0, 0.5F).y);
  canvas.fill(bar, row.is_own ? accent.faded(0.45F) : white.faded(0.06F), 6);
  canvas.figures({left + (row.place < 1000 ? 42.0F : 68.0F), y},
                 row.place < 10'000 ? Font::body : Font::label, row.place == 1 ? gold : white,
                 row.place > 0 ? std::to_string(row.place) : "-", Align::right);
  if (row.paint) {
    canvas.fill({{left + 57, y - 9}, {6, 18}}, *row.paint, 2);
  }
  const float note_end = columns[0] - (has_middle ? 150.0F : -30.0F);
  canvas.text({left + 76, y}, Font::body, white, row.name, Align::left,
              note_end - canvas.width_of(Font::label, row.note) - left - 86);
  canvas.text({note_end, y}, Font::label, row.note_colour, row.note, Align::right);
  canvas.figures({columns[0], y}, Font::body, muted, row.figures[0], Align::right);
  canvas.figures({columns[1], y}, Font::body, white, row.figures[1], Align::right);
}

std::string spoken_row(const TableRow& row) {
  if (!row.spoken.empty()) {
    return row.spoken;
  }
  std::string words = row.place > 0 ? fmt::format("{} {}", row.place, row.name) : row.name;
  for (const std::string& more : {row.figures[0], row.figures[1], row.note}) {
    words += more.empty() || more == "-" ? "" : ", " + more;
  }
  return words;
}

std::array<std::string, 3> results_headings(const rules::RaceSettings& settings, bool banks) {
  const rules::Mode& mode = rules::mode_named(settings.mode);
  const bool rides = mode.name == rules::slope_mode;
  if (mode.name == rules::duel_mode) {
    return {"FIGHTER", " ", "ROUNDS"};
  }
  if (settings.goal != track::Goal::time) {
    return {rides ? "RIDER" : "DRIVER", banks && mode.name == rules::arena_mode ? "BANKED" : " ",
            "SCORE"};
  }
  if (rides) {
    return {"RIDER", "TRICKS", "TIME"};
  }
  return {"DRIVER", mode.on_a_road ? "BEST LAP" : "RESETS", "TIME"};
}

/// The figure before the time or the score.
std::string middle_figure(const rules::Result& result, const rules::RaceSettings& settings,
                          bool banks) {
  const rules::Mode& mode = rules::mode_named(settings.mode);
  if (settings.goal != track::Goal::time) {
    return result.coins > 0 && banks ? fmt::format("+{}", result.coins) : "";
  }
  // A racer who retired keeps what they drove themselves, but has no claim on the AI's driving.
  const bool is_own_work =
      result.status == rules::Status::finished ||
      (result.status == rules::Status::dnf && (result.ai || result.ai_share == 0));
  if (!is_own_work) {
    return "-";
  }
  if (!mode.on_a_road) {
    return std::to_string(mode.name == rules::slope_mode ? result.score : result.resets);
  }
  return result.best_lap_ms > 0 ? format_time(result.best_lap_ms / 1000.0) : "-";
}

std::string status_mark(rules::Status status) {
  std::string mark(name_of(status));
  std::ranges::transform(mark, mark.begin(), [](char letter) { return letter - 'a' + 'A'; });
  return mark;
}

/// `winner` is the first who finished.
std::string last_figure(const rules::Result& result, const rules::Result* winner,
                        const rules::RaceSettings& settings) {
  if (result.status != rules::Status::finished) {
    return status_mark(result.status);
  }
  if (settings.goal != track::Goal::time) {
    return std::to_string(result.score);
  }
  return &result == winner ? format_time(result.total_ms / 1000.0)
                           : fmt::format("{:+.3f}", (result.total_ms - winner->total_ms) / 1000.0);
}

std::string result_note(const rules::Result& result) {
  if (const int percent = rules::percent_by_ai(result); percent > 0) {
    return fmt::format("AI drove {}%", percent);
  }
  return result.retired ? "Retired" : "";
}

}  // namespace

float table_height(int rows) {
  return table_heading_height + static_cast<float>(rows) * (table_row_height + table_row_gap);
}

int show_table(Menu& menu, const Canvas& canvas, const Box& box, const std::string& name,
               const Table& table) {
  if (table.rows.empty()) {
    canvas.paragraph(box, muted, table.when_empty);
    return -1;
  }
  const auto own = std::ranges::find(table.rows, true, &TableRow::is_own);
  const Vec2 headings(0, table_heading_height);
  const Menu::List list{name,
                        {box.corner + headings, box.size - headings},
                        table_row_height,
                        table_row_gap,
                        static_cast<int>(table.rows.size()),
                        own == table.rows.end() ? 0 : static_cast<int>(own - table.rows.begin())};
  int pressed = -1;
  std::array<float, 2> columns{};
  menu.list(canvas, list, [&](const Box& bar, int index) {
    columns = figure_columns(bar);
    draw_table_row(canvas, bar, table.rows[index], !table.headings[1].empty());
    pressed = menu.outline(canvas, bar, spoken_row(table.rows[index])) ? index : pressed;
  });
  const float y = box.corner.y + 8;
  canvas.text({box.corner.x + 76, y}, Font::label, muted, table.headings[0]);
  canvas.text({columns[0], y}, Font::label, muted, table.headings[1], Align::right);
  canvas.text({columns[1], y}, Font::label, muted, table.headings[2], Align::right);
  return pressed;
}

Table results_table(const std::vector<rules::Result>& results, const rules::RaceSettings& settings,
                    int seat, bool banks) {
  Table table{results_headings(settings, banks), {}};
  const rules::Result* winner = nullptr;
  for (const rules::Result& result : results) {
    const bool finished = result.status == rules::Status::finished;
    winner = winner == nullptr && finished ? &result : winner;
    const std::string penalty =
        result.penalty_ms > 0 ? fmt::format("  ({} s penalty)", result.penalty_ms / 1000) : "";
    table.rows.push_back(
        {.place = finished ? result.position : 0,
         .name = result.name + penalty,
         .figures = {middle_figure(result, settings, banks), last_figure(result, winner, settings)},
         .paint = Colour{settings.entrants.at(result.racer).colour},
         .is_own = result.racer == seat,
         .note = result_note(result),
         .note_colour = muted});
  }
  return table;
}

Table board_table(const std::vector<api::LeaderboardRow>& rows, const std::string& own_name,
                  bool has_dates) {
  const bool by_score = !rows.empty() && rows.front().score > 0;
  Table table{{"DRIVER", has_dates ? "SET ON" : "", by_score ? "SCORE" : "BEST TIME"},
              {},
              "Nothing here yet. Make a clean run in an online race, and the top spot is yours."};
  for (const api::LeaderboardRow& row : rows) {
    table.rows.push_back({row.rank,
                          row.name,
                          {has_dates ? row.set_at.substr(0, 10) : "",
                           row.score > 0 ? std::to_string(row.score) : format_time(row.seconds)},
                          {},
                          row.name == own_name,
                          row.verified ? "VERIFIED" : ""});
  }
  return table;
}

Table ratings_table(const std::vector<api::LeaderboardRow>& rows, const std::string& own_name) {
  Table table{{"FIGHTER", "", "RATING"}, {}, "Nobody has a rating yet."};
  for (const api::LeaderboardRow& row : rows) {
    table.rows.push_back({row.rank,
                          row.name,
                          {"", fmt::format("{:.1f}", row.rating.value_or(0))},
                          {},
                          row.name == own_name});
  }
  return table;
}

Table history_table(const std::vector<api::PastRace>& races) {
  Table table{{"LATEST RACES", "ON", "RATING"},
              {},
              "No races yet. Race other players online to earn a rating."};
  for (const api::PastRace& race : races) {
    table.rows.push_back(
        {.place = race.position,
         .name = race.track_title,
         .figures = {race.finished_at.substr(0, 10),
                     race.rating_change ? fmt::format("{:+.1f}", *race.rating_change) : "-"},
         .spoken = "Replay of " + race.track_title});
    table.rows.back().note = race.status == rules::Status::finished ? "" : status_mark(race.status);
  }
  return table;
}

}  // namespace hairpin::ui
