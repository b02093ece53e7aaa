#include "services/lobby/garages.hpp"

#include "core/base/text.hpp"
#include "core/competition/shop.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::lobby {
namespace {

const competition::ShopItem* shop_item(std::string_view name) {
  const auto* found =
      std::ranges::find(competition::shop_items, name, &competition::ShopItem::name);
  return found == competition::shop_items.end() ? nullptr : found;
}

v1::Garage garage_in(services::Transaction& transaction, const std::string& player_id,
                     std::int64_t earned) {
  const auto rows =
      transaction.query("SELECT item, price, worn FROM purchases WHERE player_id = $1", player_id);
  v1::Garage garage;
  garage.set_coins(earned);
  for (const services::Row& row : rows) {
    garage.set_coins(garage.coins() - row.integer(1));
    garage.add_owned(row.text(0));
    garage.set_paint(row.boolean(2) ? row.text(0) : garage.paint());
  }
  return garage;
}

void check_affordable(const v1::Garage& garage, const competition::ShopItem& item) {
  for (const competition::ShopItem& other : competition::shop_items) {
    if (other.upgrade == item.upgrade && other.level < item.level &&
        std::ranges::count(garage.owned(), other.name) == 0) {
      throw services::Refusal(services::Reason::conflict, "{} comes after {}.", item.title,
                              other.title);
    }
  }
  if (garage.coins() < item.price) {
    throw services::Refusal(services::Reason::conflict,
                            "{} costs {} coins, and you have {}. Win more in the arena.",
                            item.title, item.price, garage.coins());
  }
}

}  // namespace

v1::Garage read_garage(services::Database& database, const std::string& player_id,
                       std::int64_t earned) {
  v1::Garage garage;
  database.transact([&](services::Transaction& transaction) {
    garage = garage_in(transaction, player_id, earned);
  });
  return garage;
}

void change_garage(services::Database& database, const v1::ChangeGarageRequest& request,
                   std::int64_t earned) {
  const competition::ShopItem* item = shop_item(request.item());
  if (item == nullptr) {
    throw services::Refusal(services::Reason::not_found, "The garage has no \"{}\".",
                            excerpt(request.item()));
  }
  const bool is_paint = item->upgrade == nullptr;
  if (request.take_off() && !is_paint) {
    throw services::Refusal(services::Reason::invalid, "Only a paint can be taken off.");
  }
  const std::string& id = request.player_id();
  database.transact([&](services::Transaction& transaction) {
    // Lock the player's row, so that two purchases at once cannot spend the same coins.
    transaction.query("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE", id);
    const v1::Garage garage = garage_in(transaction, id, earned);
    if (!request.take_off() && std::ranges::count(garage.owned(), request.item()) == 0) {
      check_affordable(garage, *item);
      transaction.query("INSERT INTO purchases VALUES ($1, $2, $3)", id, request.item(),
                        item->price);
    }
    if (is_paint) {
      transaction.query(request.take_off()
                            ? "UPDATE purchases SET worn = false WHERE (player_id, item) = ($1, $2)"
                            : "UPDATE purchases SET worn = (item = $2) WHERE player_id = $1",
                        id, request.item());
    }
  });
}

void add_loadouts(services::Database& database, const std::vector<v1::Player*>& racers) {
  std::map<std::string, v1::Player*> players;
  std::vector<std::string> ids;
  for (v1::Player* player : racers) {
    players[ids.emplace_back(player->id())] = player;
  }
  for (const services::Row& row : database.query(
           "SELECT player_id, item, worn FROM purchases WHERE player_id = ANY ($1)", ids)) {
    v1::Loadout& loadout = *players.at(row.text(0))->mutable_loadout();
    if (const competition::ShopItem* item = shop_item(row.text(1));
        item != nullptr && item->upgrade != nullptr) {
      race::Upgrades one;
      one.*item->upgrade = 1;
      loadout.set_motor(loadout.motor() + one.motor);
      loadout.set_tyres(loadout.tyres() + one.tyres);
      loadout.set_magnet(loadout.magnet() + one.magnet);
    } else if (item != nullptr && row.boolean(2)) {
      loadout.set_paint(item->colour);
    }
  }
}

}  // namespace hairpin::lobby
