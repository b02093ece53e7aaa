#include "core/rules/results.hpp"

#include <climits>

#include <nlohmann/json.hpp>

#include "core/rules/race.hpp"

namespace hairpin::rules {

std::vector<Result> results_of(const Race& race) {
  std::vector<Result> results;
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    const Entrant& entrant = race.settings().entrants[racer];
    const Standing& standing = race.standing(racer);
    results.push_back({entrant.name, entrant.ai, racer, standing.position, standing.finished(),
                       standing.best_lap_ms, standing.finish_ms, race.status(racer).score,
                       standing.contacts, standing.resets, standing.pit_stops, standing.penalties,
                       standing.penalty_ms, standing.jumped_start, standing.retired,
                       race.status(racer).coins});
  }
  std::ranges::sort(results, {}, &Result::position);
  return results;
}

Json results_to_json(const std::vector<Result>& results) {
  Json json = Json::array();
  for (const Result& result : results) {
    json.push_back({{"name", result.name},
                    {"ai", result.ai},
                    {"grid", result.racer + 1},
                    {"position", result.position},
                    {"finished", result.finished},
                    {"best_lap_s", result.best_lap_ms / 1000.0},
                    {"total_s", result.total_ms / 1000.0},
                    {"score", result.score},
                    {"contacts", result.contacts},
                    {"resets", result.resets},
                    {"pit_stops", result.pit_stops},
                    {"penalties", result.penalties},
                    {"penalty_s", result.penalty_ms / 1000.0},
                    {"jump_start", result.jump_start},
                    {"retired", result.retired},
                    {"coins", result.coins}});
  }
  return json;
}

std::vector<Result> results_from_json(const JsonView& json) {
  const auto milliseconds = [](const JsonView& seconds) {
    return static_cast<int>(std::lround(seconds.number(0, 1e6) * 1000));
  };
  std::vector<Result> results;
  for (const JsonView& row : json.items(0, max_racers)) {
    results.push_back({row["name"].text(), row["ai"].boolean(),
                       row["grid"].integer(1, max_racers) - 1,
                       row["position"].integer(1, max_racers), row["finished"].boolean(),
                       milliseconds(row["best_lap_s"]), milliseconds(row["total_s"]),
                       row["score"].integer(INT_MIN, INT_MAX), row["contacts"].integer(0, INT_MAX),
                       row["resets"].integer(0, INT_MAX)});
    if (Result& result = results.back(); row.has("penalties")) {
      result.pit_stops = row["pit_stops"].integer(0, INT_MAX);
      result.penalties = row["penalties"].integer(0, INT_MAX);
      result.penalty_ms = milliseconds(row["penalty_s"]);
      result.jump_start = row["jump_start"].boolean();
      result.retired = row["retired"].boolean();
      result.coins = row.has("coins") ? row["coins"].integer(0, INT_MAX) : 0;
    }
  }
  return results;
}

}  // namespace hairpin::rules
