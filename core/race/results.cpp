#include "core/race/results.hpp"

#include <climits>

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/race/race.hpp"

namespace hairpin::race {
namespace {

constexpr std::array<std::string_view, 4> status_names{"finished", "dnf", "dns", "dsq"};

}  // namespace

std::string_view name_of(Status status) {
  return status_names.at(static_cast<std::size_t>(status));
}

Status status_named(std::string_view name) {
  const auto* found = std::ranges::find(status_names, name);
  if (found == status_names.end()) {
    throw Error("A result's status is finished, dnf, dns or dsq, not \"{}\".", excerpt(name));
  }
  return static_cast<Status>(found - status_names.begin());
}

Result as_simulated(Result result) {
  result.status = result.finished ? Status::finished : Status::dnf;
  result.ai_share = result.ai ? 1 : 0;
  return result;
}

std::vector<Result> results_of(const Race& race) {
  std::vector<Result> results;
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    const Entrant& entrant = race.settings().entrants[racer];
    const Standing& standing = race.standing(racer);
    if (entrant.vacant) {
      continue;
    }
    const bool finished = race.against_the_clock() ? standing.best_lap_ms > 0 : standing.finished();
    results.push_back(as_simulated(
        {entrant.name, entrant.ai, racer, standing.position, finished, standing.best_lap_ms,
         standing.finish_ms, race.status(racer).score, standing.contacts, standing.resets,
         standing.pit_stops, standing.penalties, standing.penalty_ms, standing.jumped_start,
         standing.retired, race.status(racer).coins}));
    results.back().slot = race.settings().slot_of(racer);
    results.back().entrant = entrant.id;
    results.back().laps = standing.laps;
    results.back().incident_points = standing.incident_points;
    results.back().corners = standing.corners;
  }
  std::ranges::sort(results, {}, &Result::position);
  return results;
}

Json simulated_results_to_json(const std::vector<Result>& results) {
  Json json = Json::array();
  for (const Result& result : results) {
    json.push_back({{"name", result.name},
                    {"ai", result.ai},
                    {"grid", result.slot + 1},
                    {"position", result.position},
                    {"finished", result.finished},
                    {"laps", result.laps},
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
                    {"coins", result.coins},
                    {"incident_points", result.incident_points},
                    {"corners", result.corners}});
  }
  return json;
}

int percent_by_ai(const Result& result) {
  const auto thousandths = static_cast<int>(std::lround(1000 * result.ai_share));
  return result.ai ? 0 : (thousandths + 9) / 10;
}

Json results_to_json(const std::vector<Result>& results) {
  Json json = simulated_results_to_json(results);
  for (std::size_t i = 0; i < results.size(); ++i) {
    json[i]["status"] = name_of(results[i].status);
    json[i]["ai_share"] = std::round(results[i].ai_share * 1000.0) / 1000;
  }
  return json;
}

std::vector<Result> results_from_json(const JsonView& json) {
  const auto milliseconds = [](const JsonView& seconds) {
    return static_cast<int>(std::lround(seconds.number(0, 1e6) * 1000));
  };
  std::vector<Result> results;
  for (const JsonView& row : json.items(0, max_racers)) {
    Result& result = results.emplace_back();
    result.name = row["name"].text();
    result.ai = row["ai"].boolean();
    result.racer = result.slot = row["grid"].integer(1, max_racers) - 1;
    result.position = row["position"].integer(1, max_racers);
    result.finished = row["finished"].boolean();
    result.best_lap_ms = milliseconds(row["best_lap_s"]);
    result.total_ms = milliseconds(row["total_s"]);
    result.score = row["score"].integer(INT_MIN, INT_MAX);
    result.contacts = row["contacts"].integer(0, INT_MAX);
    result.resets = row["resets"].integer(0, INT_MAX);
    result.pit_stops = row["pit_stops"].integer(0, INT_MAX);
    result.penalties = row["penalties"].integer(0, INT_MAX);
    result.penalty_ms = milliseconds(row["penalty_s"]);
    result.jump_start = row["jump_start"].boolean();
    result.retired = row["retired"].boolean();
    result.coins = row["coins"].integer(0, INT_MAX);
    result.laps = row.has("laps") ? row["laps"].integer(0, max_laps_driven) : 0;
    if (row.has("incident_points")) {
      result.incident_points = row["incident_points"].integer(0, INT_MAX);
      result.corners = row["corners"].integer(0, INT_MAX);
    }
    if (row.has("status")) {
      result.status = status_named(row["status"].text());
      result.ai_share = static_cast<float>(row["ai_share"].number(0, 1));
    } else {
      result = as_simulated(result);
    }
  }
  return results;
}

}  // namespace hairpin::race
