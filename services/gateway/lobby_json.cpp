#include "services/gateway/lobby_json.hpp"

#include "core/base/described.hpp"
#include "core/competition/shop.hpp"
#include "core/competition/weekend.hpp"
#include "services/common/race_options.hpp"

namespace hairpin::v1 {
namespace {

Json room_json(const Group& group) {
  const Room& room = group.room();
  const RaceFormat& format = room.format();
  Json order = Json::array();
  for (const std::string& id : room.order()) {
    for (const Member& member : group.members()) {
      if (member.player().id() == id) {
        order.push_back(member.player().name());
      }
    }
  }
  Json json = api_json(format);
  json.update(
      {{"name", room.name()},
       {"public", room.listed()},
       {"ai", room.ai()},
       {"sessions", room.sessions_json().empty()
                        ? competition::sessions_to_json(std::array{competition::SessionPlan()})
                        : parse_json(room.sessions_json(), "The sessions")},
       {"car", room.only_car()},
       {"class", room.car_class()},
       {"reverse", room.reverse()},
       {"league", room.league()},
       {"order", order}});
  json.update(described_json(services::options_from_text(format.options_json())));
  return json;
}

double seconds_until(std::int64_t at_ms, std::int64_t now_ms) {
  return static_cast<double>(std::max<std::int64_t>(at_ms - now_ms, 0)) / 1000;
}

Json weekend_json(const Weekend& weekend, std::int64_t now_ms) {
  Json races = Json::array();
  for (const Heat& heat : weekend.heats()) {
    if (!heat.race_id().empty()) {
      races.push_back(heat.race_id());
    }
  }
  return {{"session", weekend.done_size() + 1},
          {"races", races},
          {"next_in_s", seconds_until(weekend.next_at_ms(), now_ms)}};
}

Json vote_json(const Group& group, std::int64_t now_ms) {
  Json choices = Json::array();
  for (const Round& round : group.vote().choices()) {
    const auto votes = std::ranges::count(group.members(), std::ssize(choices) + 1, &Member::vote);
    choices.push_back({{"track", round.track()},
                       {"title", round.title()},
                       {"class", round.car_class()},
                       {"laps", round.laps()},
                       {"votes", votes}});
  }
  return {{"choices", choices}, {"ends_in_s", seconds_until(group.vote().ends_at_ms(), now_ms)}};
}

Json session_json(const SessionRecord& session) {
  Json heats = Json::array();
  for (const SessionRecord::HeatRecord& heat : session.heats()) {
    Json results = Json::array();
    for (const Placing& placing : heat.outcome().placings()) {
      results.push_back({{"name", placing.name()},
                         {"ai", placing.player_id().empty()},
                         {"car", placing.car()},
                         {"status", placing.status()},
                         {"best_lap_s", placing.best_lap_ms() / 1000.0},
                         {"total_s", placing.total_ms() / 1000.0},
                         {"laps", placing.laps()},
                         {"score", placing.score()}});
    }
    heats.push_back({{"race", heat.race_id()},
                     {"session", session.kind()},
                     {"track", session.track()},
                     {"results", results}});
  }
  return heats;
}

}  // namespace

Json api_json(const Player& player) {
  return {{"id", player.id()}, {"name", player.name()}, {"bot", player.bot()}};
}

Json api_json(const AuthenticateResponse& caller, const GetAccountResponse& account) {
  Json sign_ins = Json::array();
  for (const SignInSummary& sign_in : account.sign_ins()) {
    sign_ins.push_back({{"id", sign_in.id()},
                        {"created_at", gateway::timestamp(sign_in.created_at_ms())},
                        {"expires_at", gateway::timestamp(sign_in.expires_at_ms())},
                        {"current", sign_in.id() == caller.sign_in_id()}});
  }
  Json json = api_json(caller.player());
  json.update({{"guest", caller.guest()},
               {"role", caller.role()},
               {"joined_at", gateway::timestamp(account.created_at_ms())},
               {"sign_ins", sign_ins},
               {"muted", account.muted()}});
  return json;
}

Json api_json(const Garage& garage) {
  Json items = Json::array();
  for (const competition::ShopItem& item : competition::shop_items) {
    items.push_back({{"name", item.name},
                     {"title", item.title},
                     {"kind", item.upgrade == nullptr ? "paint" : "upgrade"},
                     {"price", item.price},
                     {"owned", std::ranges::count(garage.owned(), item.name) > 0},
                     {"worn", garage.paint() == item.name}});
  }
  return {{"coins", garage.coins()}, {"items", items}};
}

Json api_json(const ChatLine& line) {
  return {{"number", line.number()},
          {"from", line.from().name()},
          {"text", line.text()},
          {"at", gateway::timestamp(line.at_ms())}};
}

Json api_json(const Group& group, std::int64_t now_ms) {
  Json members = Json::array();
  for (const Member& member : group.members()) {
    members.push_back({{"name", member.player().name()},
                       {"bot", member.player().bot()},
                       {"host", member.player().id() == group.host_id()},
                       {"ready", member.ready()},
                       {"spectator", member.spectator()},
                       {"vote", member.vote()},
                       {"car", member.car().name()},
                       {"colour", gateway::colour_text(member.car().colour())}});
  }
  Json standings = Json::array();
  for (const Points& row : group.standings()) {
    standings.push_back({{"name", row.name()}, {"points", row.points()}});
  }
  return {{"code", group.code()},
          {"members", members},
          {"room", group.has_room() ? room_json(group) : Json()},
          {"quick", group.quick()},
          {"weekend", group.has_weekend() ? weekend_json(group.weekend(), now_ms) : Json()},
          {"vote", group.has_vote() ? vote_json(group, now_ms) : Json()},
          {"last_results", session_json(group.last_session())},
          {"standings", standings},
          {"stopped_because", group.stopped_because()}};
}

}  // namespace hairpin::v1
