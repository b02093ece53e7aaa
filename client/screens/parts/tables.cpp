#include "client/screens/parts/tables.hpp"

#include <map>

#include <fmt/core.h>

#include "client/present/presenters.hpp"
#include "client/screens/parts/stewarding_words.hpp"
#include "client/shell/track_choice.hpp"
#include "core/base/text.hpp"

namespace hairpin::screens {
namespace {

std::array<std::string, 3> results_headings(const race::Settings& settings, bool banks) {
  const race::Mode& mode = settings.traits();
  const present::TableHeadings& words = present::presenter_traits(mode.name).headings;
  if (settings.goal != track::Goal::time) {
    return {words.racer, banks && mode.has_pickups ? "BANKED" : "", words.score};
  }
  if (settings.against_the_clock()) {
    const bool times_laps = mode.on_a_road && settings.session.sprint_metres == 0;
    return {words.racer, "GAP", times_laps ? "BEST LAP" : "BEST TIME"};
  }
  if (words.score_beside_time != nullptr) {
    return {words.racer, words.score_beside_time, "TIME"};
  }
  return {words.racer, mode.on_a_road ? "BEST LAP" : "RESETS", "TIME"};
}

/// The figure before the time or the score.
std::string middle_figure(const race::Result& result, const race::Settings& settings, bool banks) {
  const race::Mode& mode = settings.traits();
  if (settings.goal != track::Goal::time) {
    return result.coins > 0 && banks ? fmt::format("+{}", result.coins) : "";
  }
  // A racer who retired keeps what they drove themselves, but has no claim on the AI's driving.
  const bool is_own_work =
      result.status == race::Status::finished ||
      (result.status == race::Status::dnf && (result.ai || result.ai_share == 0));
  if (!is_own_work) {
    return "-";
  }
  if (present::presenter_traits(mode.name).headings.score_beside_time != nullptr) {
    return std::to_string(result.score);
  }
  if (!mode.on_a_road) {
    return std::to_string(result.resets);
  }
  return result.best_lap_ms > 0 ? format_time(result.best_lap_ms / 1000.0) : "-";
}

std::string status_mark(race::Status status) {
  std::string mark(name_of(status));
  std::ranges::transform(mark, mark.begin(), [](char letter) { return letter - 'a' + 'A'; });
  return mark;
}

/// `winner` is the first who finished.
std::string last_figure(const race::Result& result, const race::Result* winner,
                        const race::Settings& settings) {
  if (result.status != race::Status::finished) {
    return status_mark(result.status);
  }
  if (settings.goal != track::Goal::time) {
    return std::to_string(result.score);
  }
  if (const int laps_down = winner->laps - result.laps; laps_down > 0) {
    return "+" + laps_words(laps_down);
  }
  return &result == winner ? format_time(result.total_ms / 1000.0)
                           : fmt::format("{:+.3f}", (result.total_ms - winner->total_ms) / 1000.0);
}

/// The gap to the fastest, and the best lap.
std::array<std::string, 2> timed_figures(const race::Result& result, const race::Result* winner) {
  if (result.status != race::Status::finished) {
    return {"", result.status == race::Status::dnf ? "No time" : status_mark(result.status)};
  }
  const double gap = (result.best_lap_ms - winner->best_lap_ms) / 1000.0;
  return {&result == winner ? "" : fmt::format("{:+.3f}", gap),
          format_time(result.best_lap_ms / 1000.0)};
}

/// The places, names and figures of some results. Only the rules in `settings` are read.
ui::Table plain_results(const std::vector<race::Result>& results, const race::Settings& settings,
                        bool banks) {
  ui::Table table{results_headings(settings, banks), {}};
  const race::Result* winner = nullptr;
  for (const race::Result& result : results) {
    const bool finished = result.status == race::Status::finished;
    winner = winner == nullptr && finished ? &result : winner;
    const std::string penalty =
        result.penalty_ms > 0 ? fmt::format("  ({} s penalty)", result.penalty_ms / 1000) : "";
    table.rows.push_back({.place = finished ? result.position : 0,
                          .name = result.name + penalty,
                          .figures = settings.against_the_clock()
                                         ? timed_figures(result, winner)
                                         : std::array{middle_figure(result, settings, banks),
                                                      last_figure(result, winner, settings)},
                          .note_colour = ui::muted});
  }
  return table;
}

std::string result_note(const race::Result& result) {
  if (const int percent = race::percent_by_ai(result); percent > 0) {
    return fmt::format("AI drove {}%", percent);
  }
  return result.retired ? "Retired" : "";
}

std::string leaderboard_note(const api::LeaderboardRow& row) {
  static const std::map<std::string, std::string> marks{
      {"verified", "VERIFIED"}, {"pending", "CHECKING"}, {"mismatch", "FAILED CHECK"}};
  const auto mark = marks.find(row.verification);
  if (mark == marks.end()) {
    return row.towed ? "TOW" : "";
  }
  return row.towed ? "TOW, " + mark->second : mark->second;
}

}  // namespace

std::string laps_words(int laps) {
  return fmt::format("{} {}", laps, laps == 1 ? "lap" : "laps");
}

ui::Table results_table(const std::vector<race::Result>& results, const race::Settings& settings,
                        int seat, bool banks) {
  ui::Table table = plain_results(results, settings, banks);
  for (std::size_t index = 0; index < results.size(); ++index) {
    const int racer = settings.racer_in(results[index].slot);  // A server gives only the slot.
    ui::TableRow& row = table.rows[index];
    row.paint = ui::Colour{settings.entrants.at(racer).colour};
    row.is_own = racer == seat;
    row.note = result_note(results[index]);
    if (row.note.empty() && settings.cars.size() > 1) {
      row.note = settings.car_of(racer).title;
    }
    if (const int points = results[index].incident_points; points > 0) {
      row.note += (row.note.empty() ? "" : ", ") + incident_points_words(points);
    }
  }
  return table;
}

ui::Table heat_table(const api::HeatResult& heat, const race::Mode& mode, track::Goal goal,
                     const std::string& own_name) {
  race::Settings rules;
  rules.mode = mode.name;
  rules.goal = goal;
  rules.session.kind = heat.kind;
  std::vector<race::Result> results;
  results.reserve(heat.placings.size());
  for (const api::Placing& placing : heat.placings) {
    results.push_back({.name = placing.name,
                       .ai = placing.ai,
                       .position = static_cast<int>(results.size()) + 1,
                       .best_lap_ms = placing.best_lap_ms,
                       .total_ms = placing.total_ms,
                       .score = placing.score,
                       .status = placing.status,
                       .laps = placing.laps});
  }
  ui::Table table = plain_results(results, rules, false);
  const bool lacks_figure =
      !mode.on_a_road && !rules.against_the_clock() &&
      present::presenter_traits(mode.name).headings.score_beside_time == nullptr;
  if (lacks_figure) {  // A group is not told of resets.
    table.headings[1].clear();
  }
  for (std::size_t index = 0; index < results.size(); ++index) {
    const api::Placing& placing = heat.placings[index];
    ui::TableRow& row = table.rows[index];
    row.is_own = !placing.ai && placing.name == own_name;
    row.note = shell::car_title(placing.car);
    row.figures[0] = lacks_figure ? "" : row.figures[0];
  }
  return table;
}

ui::Table standings_table(const std::vector<api::Points>& standings, const std::string& own_name) {
  ui::Table table{{"STANDINGS", "", "POINTS"}, {}};
  for (const api::Points& each : standings) {
    table.rows.push_back({.place = static_cast<int>(table.rows.size()) + 1,
                          .name = each.name,
                          .figures = {"", std::to_string(each.points)},
                          .is_own = each.name == own_name});
  }
  return table;
}

ui::Table leaderboard_table(const std::vector<api::LeaderboardRow>& rows,
                            const std::string& own_name) {
  const bool by_score = !rows.empty() && rows.front().score > 0;
  ui::Table table{
      {"DRIVER", "SET ON", by_score ? "SCORE" : "BEST TIME"},
      {},
      "Nothing here yet. Make a clean run in an online race, and the top spot is yours."};
  for (const api::LeaderboardRow& row : rows) {
    table.rows.push_back({row.rank,
                          row.name,
                          {row.set_at.substr(0, 10),
                           row.score > 0 ? std::to_string(row.score) : format_time(row.seconds)},
                          {},
                          row.name == own_name,
                          leaderboard_note(row),
                          row.verification == "verified" ? ui::mint : ui::muted});
  }
  return table;
}

ui::Table ratings_table(const std::vector<api::LeaderboardRow>& rows, const std::string& own_name,
                        const race::Mode& mode) {
  ui::Table table{{present::presenter_traits(mode.name).headings.racer, "", "RATING"},
                  {},
                  "Nobody has a rating yet."};
  for (const api::LeaderboardRow& row : rows) {
    table.rows.push_back({row.rank,
                          row.name,
                          {"", fmt::format("{:.1f}", row.rating.value_or(0))},
                          {},
                          row.name == own_name});
  }
  return table;
}

ui::Table history_table(const std::vector<api::PastRace>& races) {
  ui::Table table{{"LATEST RACES", "ON", "RATING"},
                  {},
                  "No races yet. Race other players online to earn a rating."};
  for (const api::PastRace& race : races) {
    table.rows.push_back(
        {.place = race.position,
         .name = race.track_title,
         .figures = {race.finished_at.substr(0, 10),
                     race.rating_change ? fmt::format("{:+.1f}", *race.rating_change) : "-"},
         .spoken = "Replay of " + race.track_title});
    table.rows.back().note = race.status == race::Status::finished ? "" : status_mark(race.status);
  }
  return table;
}

}  // namespace hairpin::screens
