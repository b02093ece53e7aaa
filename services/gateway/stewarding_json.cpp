#include "services/gateway/stewarding_json.hpp"

#include "core/competition/player_name.hpp"

namespace hairpin::v1 {

Json api_json(const Decision& decision) {
  return {{"id", decision.id()},
          {"grid", decision.slot() + 1},
          {"add_s", decision.add_ms() / 1000.0},
          {"disqualify", decision.disqualify()},
          {"reason", decision.reason()},
          {"steward", decision.steward()},
          {"at", gateway::timestamp(decision.at_ms())},
          {"undone", decision.undone_at_ms() == 0
                         ? Json()
                         : Json{{"steward", decision.undone_by()},
                                {"at", gateway::timestamp(decision.undone_at_ms())}}}};
}

Json api_json(const Protest& protest) {
  Json json{{"id", protest.id()},
            {"race", protest.race_id()},
            {"track_title", protest.track_title()},
            {"from", protest.from()},
            {"name", protest.name().empty() ? competition::deleted_player_name : protest.name()},
            {"grid", protest.slot() + 1},
            {"at_s", protest.at_ms() / 1000.0},
            {"reason", protest.reason()},
            {"made_at", gateway::timestamp(protest.made_at_ms())},
            {"status", "open"},
            {"ruling", nullptr}};
  if (protest.has_ruling()) {
    const Ruling& ruling = protest.ruling();
    json["status"] = ruling.add_ms() > 0 || ruling.disqualify() ? "upheld" : "dismissed";
    json["ruling"] = {{"add_s", ruling.add_ms() / 1000.0},
                      {"disqualify", ruling.disqualify()},
                      {"reason", ruling.reason()},
                      {"steward", protest.steward()},
                      {"at", gateway::timestamp(protest.ruled_at_ms())}};
  }
  return json;
}

Json api_json(const ExportStewardingResponse& stored) {
  Json decisions = Json::array();
  for (const auto& each : stored.decisions()) {
    decisions.emplace_back(api_json(each.decision()))["race"] = each.race_id();
  }
  return {{"protests", json_array(stored.protests())}, {"decisions", decisions}};
}

}  // namespace hairpin::v1
