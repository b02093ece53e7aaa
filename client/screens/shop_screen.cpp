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
      : Screen(context, {"shop"}), token_(std::move(token)) {
    load([token = token_](const api::Gateway& server) { return server.shop(token); });
  }

  void show() override {
    ui::Column rows(menu());
    rows.custom(90, [this](const ui::Box& box) {
      ui::draw_figure(menu().canvas(), box, "YOUR COINS",
                      shop_ ? std::to_string(shop_->coins) : "-");
    });
    rows.space();
    rows.back_button([this] { go_back(); });
    rows.space();
    rows.paragraph(
        "Coins that you take in an online arena round are banked here. Paint shows in every online "
        "round. Upgrades count in rooms only, and keep a round off the leaderboards.");
    const ui::Box panel = show_side_panel(rows, {"Arena shop"});

    if (shop_) {
      std::vector<ui::ListItem> items(shop_->items.size());
      std::ranges::transform(shop_->items, items.begin(), shop_row);
      ui::Column card(menu());
      card.list(items, [this](int index) { pick(shop_->items[index]); });
      show_side_card(card, panel, "Upgrades and paint");
    }
    ui::draw_hint(menu().canvas(), requests().notice, 14);
  }

 private:
  void load(const std::function<api::Shop(const api::Gateway&)>& call) {
    requests().ask([=, this, server = context().server.gateway()]() -> shell::Tasks::Continuation {
      return [this, shop = call(server)] { shop_ = shop; };
    });
  }

  void set_item(const std::string& name, bool wanted) {
    load([=, token = token_](const api::Gateway& server) {
      return server.set_item(name, wanted, token);
    });
  }

  /// Asks before it spends. A paint that is owned is put on, or taken off.
  void pick(const api::ShopItem& item) {
    if (requests().busy()) {
      return;
    }
    if (!item.owned) {
      open_form(context(), requests(),
                {item.title,
                 fmt::format("It costs {} of your {} coins.", item.price, shop_->coins),
                 {},
                 {{"Buy", [this, name = item.name](const Form&) { set_item(name, true); }}}});
    } else if (item.is_paint) {
      set_item(item.name, !item.worn);
    }
  }

  std::string token_;
  std::optional<api::Shop> shop_;  ///< Empty until the server has answered.
};

}  // namespace

void open_shop(Context& context, const std::string& token) {
  open<ShopScreen>(context, token);
}

}  // namespace hairpin::screens
