#include "client/screens/parts/tables.hpp"

#include <fmt/core.h>

#include "core/base/text.hpp"

namespace hairpin::screens {
namespace {

std::array<std::string, 3> results_headings(const rules::RaceSettings& settings, bool banks) {
  const rules::Mode& mode = rules::mode_named(settings.mode);
  const bool rides = mode.name == rules::slope_mode;
  if (mode.name == rules::duel_mode) {
    return {"FIGHTER", "", "ROUNDS"};
  }
  if (settings.goal != track::Goal::time) {
    return {rides ? "RIDER" : "DRIVER", banks && mode.name == rules::arena_mode ? "BANKED" : "",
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

ui::Table results_table(const std::vector<rules::Result>& results,
                        const rules::RaceSettings& settings, int seat, bool banks) {
  ui::Table table{results_headings(settings, banks), {}};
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
         .paint = ui::Colour{settings.entrants.at(result.racer).colour},
         .is_own = result.racer == seat,
         .note = result_note(result),
         .note_colour = ui::muted});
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
                          row.verified ? "VERIFIED" : ""});
  }
  return table;
}

ui::Table ratings_table(const std::vector<api::LeaderboardRow>& rows, const std::string& own_name) {
  ui::Table table{{"FIGHTER", "", "RATING"}, {}, "Nobody has a rating yet."};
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
    table.rows.back().note = race.status == rules::Status::finished ? "" : status_mark(race.status);
  }
  return table;
}

}  // namespace hairpin::screens
