#include "client/screens/parts/league_words.hpp"
#include "client/screens/parts/polling.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/parts/web_page.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// The player's invitations and leagues, and after them the server's other public leagues.
class LeaguesScreen : public Screen {
 public:
  explicit LeaguesScreen(Context& context) : Screen(context, {"leagues"}) {}

  void appear() override { polling_.restart(*this); }

  void show() override {
    if (polling_.is_due(*this)) {
      requests().ask([this, server = context().server.gateway(),
                      token = context().identity.kept_token()]() -> shell::Tasks::Continuation {
        return [this, leagues = api::fetch_leagues(server, token)] { leagues_ = leagues; };
      });
    }
    ui::Column rows(menu());
    rows.back_button([this] { go_back(); });
    rows.button("Start a league", [this] { offer_page(); });
    rows.space();
    rows.paragraph(
        "A league is a championship that lasts, with a calendar and standings. The game reminds "
        "you when one of your rounds opens.");
    const ui::Box panel = show_side_panel(rows, {"Leagues"});

    ui::Column card(menu());
    card.paragraph(polling_.problem(), ui::gold);
    if (leagues_) {
      card.paragraph(leagues_->empty() ? "You are in no league, and none is public here." : "");
      card.list(items(), [this](int index) { open_league(context(), leagues_->at(index)); });
    } else if (polling_.problem().empty()) {
      add_waiting(card);
    }
    show_side_card(card, panel, "Yours, and public ones");
  }

 private:
  std::vector<ui::ListItem> items() const {
    std::vector<ui::ListItem> all;
    all.reserve(leagues_->size());
    for (const api::League& league : *leagues_) {
      const ui::Colour mark = league.is_member ? ui::mint : ui::clear;
      all.push_back({league.name, league_note(league), league.is_invited ? ui::gold : mark});
    }
    return all;
  }

  void offer_page() {
    open_form(context(), context().social.changes(),
              web_page_form("Start a league", api::league_url(context().server.gateway(), ""),
                            "Add a password under Profile, and sign in with it at"));
  }

  std::optional<std::vector<api::League>> leagues_;
  Polling polling_;
};

}  // namespace

void open_leagues(Context& context) {
  open<LeaguesScreen>(context);
}

}  // namespace hairpin::screens
