#pragma once

#include <nlohmann/json.hpp>

#include "client/api/gateway.hpp"
#include "client/shell/request_queue.hpp"

namespace hairpin::shell {

/// The player's coins, and what they buy.
class ShopDesk : public RequestQueue {
 public:
  struct Item {
    std::string name;
    std::string title;
    bool is_paint = false;
    int price = 0;
    bool owned = false;
    bool worn = false;
  };

  ShopDesk(api::Gateway server, std::string token)
      : server_(std::move(server)), token_(std::move(token)) {
    call("GET", {});
  }

  /// Empty until they have come.
  const std::vector<Item>& items() const { return items_; }
  std::int64_t coins() const { return coins_; }

  /// Asks before it spends. A paint that is owned is put on, or taken off.
  void pick(const Item& item) {
    if (!item.owned) {
      open({item.title,
            fmt::format("It costs {} of your {} coins.", item.price, coins_),
            {},
            {{"Buy", [this, item](const Form&) { call("PUT", "/" + item.name); }}}});
    } else if (item.is_paint) {
      call(item.worn ? "DELETE" : "PUT", "/" + item.name);
    }
  }

 private:
  void call(const std::string& method, const std::string& item) {
    ask([=, this, server = server_, token = token_]() -> Tasks::Continuation {
      const Json answer = server.call(method, "/api/v1/me/garage" + item, token, {});
      const JsonView garage(answer, "The server's answer");
      std::vector<Item> items;
      for (const JsonView& each : garage["items"].items(0, SIZE_MAX)) {
        items.push_back({each["name"].text(), each["title"].text(), each["kind"].text() == "paint",
                         each["price"].integer(0, INT_MAX), each["owned"].boolean(),
                         each["worn"].boolean()});
      }
      return [this, items, coins = garage["coins"].number(-1e15, 1e15)] {
        items_ = items;
        coins_ = static_cast<std::int64_t>(coins);
      };
    });
  }

  api::Gateway server_;
  std::string token_;
  std::vector<Item> items_;
  std::int64_t coins_ = 0;
};

}  // namespace hairpin::shell
