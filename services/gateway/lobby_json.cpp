#include "services/gateway/lobby_json.hpp"

#include "core/base/described.hpp"
#include "core/competition/shop.hpp"
#include "services/common/race_options.hpp"

namespace hairpin::v1 {
namespace {

Json room_json(const Room& room) {
  const RaceFormat& format = room.format();
  Json json = api_json(format);
  json.update({{"name", room.name()}, {"public", room.listed()}, {"ai", room.ai()}});
  json.update(described_json(services::options_from_text(format.options_json())));
  return json;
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

Json api_json(const Group& group) {
  Json members = Json::array();
  for (const Member& member : group.members()) {
    members.push_back({{"name", member.player().name()},
                       {"bot", member.player().bot()},
                       {"host", member.player().id() == group.host_id()},
                       {"ready", member.ready()},
                       {"car", member.car().name()},
                       {"colour", gateway::colour_text(member.car().colour())}});
  }
  return {{"code", group.code()},
          {"members", members},
          {"room", group.has_room() ? room_json(group.room()) : Json()}};
}

}  // namespace hairpin::v1
