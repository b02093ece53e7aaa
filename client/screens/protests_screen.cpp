#include "client/screens/flows/replays.hpp"
#include "client/screens/parts/polling.hpp"
#include "client/screens/parts/stewarding_words.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// The protests that the player has made, and how each was decided.
class ProtestsScreen : public Screen {
 public:
  explicit ProtestsScreen(Context& context) : Screen(context, {"protests"}) {}

  void show() override {
    if (polling_.is_due(*this)) {
      requests().ask([this, server = context().server.gateway(),
                      token = context().identity.kept_token()]() -> shell::Tasks::Continuation {
        return [this, protests = api::fetch_own_protests(server, token)] { protests_ = protests; };
      });
    }
    ui::Column rows(menu());
    rows.back_button([this] { go_back(); });
    rows.space();
    rows.paragraph(
        "To protest, open the replay of an online race that you drove in the last two days. Go to "
        "the moment, and press Protest.");
    const ui::Box panel = show_side_panel(rows, {"Protests"});

    ui::Column card(menu());
    card.paragraph(polling_.problem(), ui::gold);
    if (protests_) {
      card.paragraph(protests_->empty() ? "You have made none." : "");
      card.list(items(), [this](int index) { offer_details(protests_->at(index)); });
    } else if (polling_.problem().empty()) {
      add_waiting(card);
    }
    show_side_card(card, panel, "Your protests");
  }

 private:
  std::vector<ui::ListItem> items() const {
    std::vector<ui::ListItem> all;
    all.reserve(protests_->size());
    for (const api::Protest& protest : *protests_) {
      all.push_back({fmt::format("{}, at {}", protest.against, protest.track_title),
                     protest.ruling ? ruling_title(*protest.ruling) : "Waiting",
                     protest.ruling ? ui::clear : ui::gold});
    }
    return all;
  }

  void offer_details(const api::Protest& protest) {
    Context& game = context();
    const auto watch = [&game, protest](const Form&) {
      constexpr double lead_in = 4;  // s
      watch_online_replay(game, protest.race_id, protest.against, protest.at_seconds - lead_in);
    };
    const auto result = [&game, id = protest.race_id](const Form&) { open_decided_race(game, id); };
    open_form(game, game.social.changes(),
              {"Against " + protest.against,
               protest_words(protest),
               {},
               {{"Watch the moment", watch}, {"Result", result}}});
  }

  std::optional<std::vector<api::Protest>> protests_;
  Polling polling_;
};

}  // namespace

void open_protests(Context& context) {
  open<ProtestsScreen>(context);
}

}  // namespace hairpin::screens
