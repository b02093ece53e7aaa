#include "client/api/stewarding.hpp"

#include <climits>
#include <map>

#include <nlohmann/json.hpp>

#include "core/base/described.hpp"

namespace hairpin::api {
namespace {

std::string protests_path(const std::string& race_id) {
  return "/api/v1/races/" + percent_encode(race_id) + "/protests";
}

Ruling read_ruling(const JsonView& json) {
  return {json["add_s"].number(0, 1e6), json["disqualify"].boolean(), json["reason"].text(),
          json["steward"].text()};
}

}  // namespace

DecidedRace fetch_decided_race(const Gateway& server, const std::string& race_id) {
  const Json answer = server.call("GET", "/api/v1/races/" + percent_encode(race_id), {}, {});
  const JsonView json(answer, "The server's answer");
  DecidedRace decided{json["track_title"].text(),
                      json["event"].text(),
                      json["mode"].text(),
                      json["has_replay"].boolean(),
                      {race_id, {}, json["track"].text(), {}},
                      {},
                      {}};
  DescribedReader read(json);
  read("session", decided.result.kind, race::session_kind_names);

  const std::vector<JsonView> rows = json["results"].items(0, SIZE_MAX);
  const std::vector<race::Result> results = race::results_from_json(json["results"]);
  std::map<int, std::string> names_by_slot;
  for (std::size_t index = 0; index < results.size(); ++index) {
    const race::Result& result = results[index];
    decided.result.placings.push_back({result.name, result.ai, rows[index]["car"].text(),
                                       result.status, result.best_lap_ms, result.total_ms,
                                       result.laps, result.score});
    decided.conduct.push_back({result.incident_points, rows[index]["added_s"].number(0, 1e6)});
    names_by_slot[result.slot] = result.name;
  }
  if (json.has("decisions")) {
    for (const JsonView& each : json["decisions"].items(0, SIZE_MAX)) {
      decided.decisions.push_back({names_by_slot[each["grid"].integer(1, INT_MAX) - 1],
                                   read_ruling(each), each.has("undone")});
    }
  }
  return decided;
}

std::optional<int> fetch_protester_slot(const Gateway& server, const std::string& token,
                                        const std::string& race_id) {
  const Json answer = server.call("GET", protests_path(race_id), token, {});
  const JsonView json(answer, "The server's answer");
  if (!json["may_protest"].boolean()) {
    return std::nullopt;
  }
  return json["own_grid"].integer(1, race::max_racers) - 1;
}

void make_protest(const Gateway& server, const std::string& token, const std::string& race_id,
                  int slot, double at_seconds, const std::string& reason) {
  server.call("POST", protests_path(race_id), token,
              {{"grid", slot + 1}, {"at_s", at_seconds}, {"reason", reason}});
}

std::vector<Protest> fetch_own_protests(const Gateway& server, const std::string& token) {
  const Json answer = server.call("GET", "/api/v1/me/protests", token, {});
  const JsonView json(answer, "The server's answer");
  std::vector<Protest> protests;
  for (const JsonView& each : json["protests"].items(0, SIZE_MAX)) {
    protests.push_back({each["race"].text(), each["track_title"].text(), each["name"].text(),
                        each["at_s"].number(0, 1e6), each["reason"].text(), each["made_at"].text(),
                        std::nullopt});
    if (each.has("ruling")) {
      protests.back().ruling = read_ruling(each["ruling"]);
    }
  }
  return protests;
}

}  // namespace hairpin::api
