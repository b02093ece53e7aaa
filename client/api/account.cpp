#include "client/api/account.hpp"

#include <climits>

#include <nlohmann/json.hpp>

namespace hairpin::api {

Account read_account(const JsonView& json) {
  Account account{json["name"].text(), json["guest"].boolean(), {}, {}};
  for (const JsonView& name : json["muted"].items(0, SIZE_MAX)) {
    account.muted.insert(name.text());
  }
  for (const JsonView& sign_in : json["sign_ins"].items(0, SIZE_MAX)) {
    if (!sign_in["current"].boolean()) {
      account.other_sign_ins.push_back(sign_in["id"].text());
    }
  }
  return account;
}

Shop read_shop(const JsonView& json) {
  Shop shop{static_cast<std::int64_t>(json["coins"].number(-1e15, 1e15)), {}};
  for (const JsonView& item : json["items"].items(0, SIZE_MAX)) {
    shop.items.push_back({item["name"].text(), item["title"].text(), item["kind"].text() == "paint",
                          item["price"].integer(0, INT_MAX), item["owned"].boolean(),
                          item["worn"].boolean()});
  }
  return shop;
}

Record read_record(const JsonView& player, const JsonView& races) {
  const auto rating = [](const JsonView& json) { return json.number(-1e6, 1e6); };
  Record record{player["races"].integer(0, INT_MAX), player["wins"].integer(0, INT_MAX), {}, {}};
  if (const auto ratings = player["ratings"].items(0, SIZE_MAX); !ratings.empty()) {
    record.rating = rating(ratings.front()["rating"]);
  }
  if (player.has("safety")) {
    record.safety = rating(player["safety"]["rating"]);
  }
  for (const JsonView& race : races["races"].items(0, SIZE_MAX)) {
    const std::vector<JsonView> results = race["results"].items(1, SIZE_MAX);
    PastRace& past = record.latest.emplace_back(PastRace{race["track_title"].text(),
                                                         race["finished_at"].text(),
                                                         0,
                                                         static_cast<int>(results.size()),
                                                         {},
                                                         race["id"].text()});
    for (const JsonView& result : results) {
      if (result["ai"].boolean() || result["name"].text() != player["name"].text()) {
        continue;
      }
      past.status = race::status_named(result["status"].text());
      past.position = result["finished"].boolean() ? result["position"].integer(1, INT_MAX) : 0;
      if (!result.raw()["rating"].is_null()) {
        past.rating_change = rating(result["rating"]["after"]) - rating(result["rating"]["before"]);
      }
    }
  }
  return record;
}

}  // namespace hairpin::api
