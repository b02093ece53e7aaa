#pragma once

// A player's account and record, as the API gives them.

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "core/race/results.hpp"

namespace hairpin::api {

struct Credentials {
  std::string name;  ///< The server may have numbered or trimmed it.
  std::string token;
};

struct Account {
  std::string name;
  bool guest = true;
  std::set<std::string> muted;
  std::vector<std::string> other_sign_ins;  ///< The ids of the player's sign-ins elsewhere.
  std::string ban = {};  ///< The server's words about the ban, if the account is banned.
};

struct PastRace {
  std::string track_title;
  std::string finished_at;
  int position = 0;  ///< 0 if the player did not finish.
  int racers = 0;
  std::optional<double> rating_change;
  std::string race_id = {};
  race::Status status = race::Status::dnf;
};

struct Record {
  int races = 0;
  int wins = 0;
  std::optional<double> rating;  ///< In the mode that they have raced most.
  std::vector<PastRace> latest;
  std::optional<double> safety = {};  ///< From 0 to 100.
};

struct ShopItem {
  std::string name;
  std::string title;
  bool is_paint = false;
  int price = 0;  ///< In coins.
  bool owned = false;
  bool worn = false;
};

/// A player's coins, and what those can buy.
struct Shop {
  std::int64_t coins = 0;
  std::vector<ShopItem> items;
};

Shop read_shop(const JsonView& json);
Account read_account(const JsonView& json);
Record read_record(const JsonView& player, const JsonView& races);

}  // namespace hairpin::api
