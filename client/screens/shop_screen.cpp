#include "client/screens/screens.hpp"
#include "core/competition/shop.hpp"

namespace hairpin::screens {
namespace {

ui::ListItem shop_row(const api::ShopItem& item) {
  ui::ListItem row{item.title, item.worn ? "WORN" : "OWNED"};
  if (!item.owned) {
    row.note = fmt::format("{} COINS", item.price);
  }
  const auto* known =
      std::ranges::find(competition::shop_items, item.name, &competition::ShopItem::name);
  if (item.is_paint && known != competition::shop_items.end()) {
    row.paint = ui::Colour{known->colour};
  }
  return row;
}

/// Spends the coins that the player has banked.
class ShopScreen : public Screen {
 public:
  ShopScreen(Context& context, std::string token)
      : Screen(context, {"shop"}), token_(std::move(token)), changes_(context.identity.changes()) {
    // This waits behind any purchase from an earlier visit.
    load([token = token_](const api::Gateway& server) { return server.shop(token); });
  }

  void show() override {
    const std::optional<api::Shop>& shop = *shop_;
    ui::Column rows(menu());
    rows.custom(90, [&](const ui::Box& box) {
      ui::draw_figure(menu().canvas(), box, "YOUR COINS", shop ? std::to_string(shop->coins) : "-");
    });
    rows.space();
    rows.back_button([this] { go_back(); });
    rows.space();
    rows.paragraph(
        "Coins that you take in an online arena round are banked here. Paint shows in every online "
        "round. Upgrades count in rooms only, and keep a round off the leaderboards.");
    const ui::Box panel = show_side_panel(rows, {"Arena shop"});

    if (shop) {
      std::vector<ui::ListItem> items(shop->items.size());
      std::ranges::transform(shop->items, items.begin(), shop_row);
      ui::Column card(menu());
      card.list(items, [&](int index) { pick(shop->items[index], shop->coins); });
      show_side_card(card, panel, "Upgrades and paint");
    }
    ui::draw_hint(menu().canvas(), changes_.notice, 14);
  }

 private:
  void load(const std::function<api::Shop(const api::Gateway&)>& call) {
    changes_.ask(
        [call, shown = shop_, server = context().server.gateway()]() -> shell::Tasks::Continuation {
          return [shown, shop = call(server)] { *shown = shop; };
        });
  }

  void set_item(const std::string& name, bool wanted) {
    load([=, token = token_](const api::Gateway& server) {
      return server.set_item(name, wanted, token);
    });
  }

  /// Asks before it spends. A paint that is owned is put on, or taken off.
  void pick(const api::ShopItem& item, std::int64_t coins) {
    if (changes_.busy()) {
      return;
    }
    if (!item.owned) {
      open_form(context(), changes_,
                {item.title,
                 fmt::format("It costs {} of your {} coins.", item.price, coins),
                 {},
                 {{"Buy", [this, name = item.name](const Form&) { set_item(name, true); }}}});
    } else if (item.is_paint) {
      set_item(item.name, !item.worn);
    }
  }

  std::string token_;
  shell::RequestQueue& changes_;
  /// Empty until the server has answered. It is shared with requests that may outlive the screen.
  std::shared_ptr<std::optional<api::Shop>> shop_ = std::make_shared<std::optional<api::Shop>>();
};

}  // namespace

void open_shop(Context& context, const std::string& token) {
  open<ShopScreen>(context, token);
}

}  // namespace hairpin::screens
