#include "client/screens/parts/tables.hpp"

#include <map>

#include <fmt/core.h>

#include "client/present/presenters.hpp"
#include "core/base/text.hpp"

namespace hairpin::screens {
namespace {

std::array<std::string, 3> results_headings(const race::Settings& settings, bool banks) {
  const race::Mode& mode = settings.traits();
  const present::TableHeadings& words = present::presenter_traits(mode.name).headings;
  if (settings.goal != track::Goal::time) {
    return {words.racer, banks && mode.has_pickups ? "BANKED" : "", words.score};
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
  return &result == winner ? format_time(result.total_ms / 1000.0)
                           : fmt::format("{:+.3f}", (result.total_ms - winner->total_ms) / 1000.0);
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

ui::Table results_table(const std::vector<race::Result>& results, const race::Settings& settings,
                        int seat, bool banks) {
  ui::Table table{results_headings(settings, banks), {}};
  const race::Result* winner = nullptr;
  for (const race::Result& result : results) {
    const int racer =
        settings.racer_of(settings.grid.at(result.slot));  // A server gives only the slot.
    const bool finished = result.status == race::Status::finished;
    winner = winner == nullptr && finished ? &result : winner;
    const std::string penalty =
        result.penalty_ms > 0 ? fmt::format("  ({} s penalty)", result.penalty_ms / 1000) : "";
    table.rows.push_back(
        {.place = finished ? result.position : 0,
         .name = result.name + penalty,
         .figures = {middle_figure(result, settings, banks), last_figure(result, winner, settings)},
         .paint = ui::Colour{settings.entrants.at(racer).colour},
         .is_own = racer == seat,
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
