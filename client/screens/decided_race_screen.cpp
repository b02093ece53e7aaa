#include "client/screens/flows/replays.hpp"
#include "client/screens/parts/polling.hpp"
#include "client/screens/parts/stewarding_words.hpp"
#include "client/screens/parts/tables.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/parts/weekend_words.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// A stored race's result as it stands now, beside the stewards' decisions on it.
class DecidedRaceScreen : public Screen {
 public:
  DecidedRaceScreen(Context& context, std::string race_id)
      : Screen(context, {"decided race"}),
        race_id_(std::move(race_id)),
        is_over_a_replay_(context.screens.top().traits().is_playing) {}

  void show() override {
    if (polling_.is_due(*this)) {
      requests().ask([this, server = context().server.gateway(),
                      id = race_id_]() -> shell::Tasks::Continuation {
        return [this, decided = api::fetch_decided_race(server, id)] { race_ = decided; };
      });
    }
    ui::Column body(menu());
    if (race_) {
      ui::Column result(menu());
      add_table(result, "result", table(), [this](int) { menu().focus_on(0); });
      add_with_side(body, result, decisions());
    } else if (polling_.problem().empty()) {
      add_waiting(body);
    } else {
      body.paragraph(polling_.problem(), ui::gold);
    }
    std::vector<ui::Button> buttons{{"Back", [this] { close(); }}};
    if (race_ && race_->has_replay && !is_over_a_replay_) {
      buttons.push_back({"Replay", [this] {
                           watch_online_replay(context(), race_id_, context().identity.name());
                         }});
    }
    ui::Column footer(menu());
    footer.buttons(buttons);
    show_card(body, footer,
              {.heading = race_ ? session_title(race_->result.kind) + " result" : "Result",
               .note = race_ ? race_->track_title : "",
               .least_width = 1220,
               .footer_first = true});
    if (menu().asked_to_go_back()) {
      close();
    }
  }

 private:
  ui::Table table() const {
    api::Room rules;
    rules.track = race_->result.track;
    rules.event = race_->event;
    rules.mode = race_->mode;
    const shell::RaceChoice& choice = context().choice;
    ui::Table result = heat_table(race_->result, mode_of(rules, choice),
                                  event_of(rules, choice).goal, context().identity.name());
    for (std::size_t index = 0; index < result.rows.size(); ++index) {
      const api::DecidedRace::Conduct& conduct = race_->conduct[index];
      ui::TableRow& row = result.rows[index];
      row.note = incident_points_words(conduct.incident_points);
      if (conduct.added_seconds > 0) {
        row.name += fmt::format("  (+{:g} s)", conduct.added_seconds);
      }
    }
    return result;
  }

  ui::Column decisions() {
    std::vector<ui::ListItem> items;
    items.reserve(race_->decisions.size());
    for (const api::Decision& decision : race_->decisions) {
      items.push_back({decision.against,
                       ruling_title(decision.ruling) + (decision.is_undone ? ", undone" : ""),
                       decision.is_undone ? ui::clear : ui::gold});
    }
    ui::Column rows(menu());
    rows.custom(21, [this](const ui::Box& box) {
      menu().canvas().text(box.at(0, 0.4F), ui::Font::label, ui::muted, "STEWARDS' DECISIONS");
    });
    rows.paragraph(items.empty() ? "There are none. A driver can protest from the replay." : "");
    rows.list(items, [this](int index) {
      open_form(context(), context().social.changes(),
                {"Stewards' decision", decision_words(race_->decisions[index]), {}, {}});
    });
    return rows;
  }

  std::string race_id_;
  bool is_over_a_replay_;
  std::optional<api::DecidedRace> race_;
  Polling polling_;
};

}  // namespace

void open_decided_race(Context& context, const std::string& race_id) {
  open<DecidedRaceScreen>(context, race_id);
}

}  // namespace hairpin::screens
