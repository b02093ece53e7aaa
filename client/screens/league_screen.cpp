#include "client/screens/flows/social.hpp"
#include "client/screens/parts/league_words.hpp"
#include "client/screens/parts/polling.hpp"
#include "client/screens/parts/social_words.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/parts/web_page.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// One league: its standings, its calendar, and the ways into it and into its open round.
class LeagueScreen : public Screen {
 public:
  LeagueScreen(Context& context, api::League league)
      : Screen(context, {"league"}), league_(std::move(league)) {}

  void appear() override {
    polling_.restart(*this);
    tables_are_stale_ = true;
  }

  void show() override {
    if (polling_.is_due(*this)) {
      load();
    }
    ui::Column body(menu());
    body.paragraph(shortened(league_.description, 220), ui::white);
    body.paragraph(league_summary(league_));
    if (has_calendar_) {
      add_with_side(body, standings(), calendar());
    } else if (polling_.problem().empty()) {
      add_waiting(body);
    }
    ui::Column footer(menu());
    footer.buttons(buttons());
    show_card(body, footer,
              {.heading = league_.name,
               .note = count_of(league_.members, "member"),
               .least_width = 1150,
               .footer_first = true,
               .fills_height = true});
    ui::draw_hint(menu().canvas(), polling_.problem(), 4);
    if (menu().asked_to_go_back()) {
      go_back();
    }
  }

 private:
  static std::size_t races_held(const api::League& league) {
    std::size_t races = 0;
    for (const api::LeagueRound& round : league.rounds) {
      races += round.races.size();
    }
    return races;
  }

  /// The server works the standings out afresh, so they are asked for only if they may differ.
  void load() {
    requests().ask([this, server = context().server.gateway(),
                    token = context().identity.kept_token(),
                    id = league_.id]() -> shell::Tasks::Continuation {
      return [this, league = api::fetch_league(server, token, id)] {
        tables_are_stale_ = tables_are_stale_ || races_held(league) != races_held(league_);
        league_ = league;
        has_calendar_ = true;
        if (tables_are_stale_) {
          load_standings();
        }
      };
    });
  }

  /// A request of its own, so that its failure keeps nobody out of a round.
  void load_standings() {
    requests().ask([this, server = context().server.gateway(),
                    id = league_.id]() -> shell::Tasks::Continuation {
      return [this, tables = api::fetch_standings(server, id)] {
        tables_ = tables;
        shown_table_ = std::min(shown_table_, tables_.size() - 1);
        tables_are_stale_ = false;
      };
    });
  }

  ui::Column standings() {
    ui::Column rows(menu());
    if (tables_.empty()) {
      add_request_status(rows, requests());
      return rows;
    }
    if (tables_.size() > 1) {
      ui::Choices<std::size_t> titles;
      for (const api::LeagueTable& table : tables_) {
        titles.emplace_back(titles.size(), table.title);
      }
      rows.chooser<std::size_t>("STANDINGS", shown_table_, titles);
      rows.space(6);
    }
    const api::LeagueTable& table = tables_[shown_table_];
    add_table(rows, table.title,
              league_table(table, table.of_teams ? league_.own_team : context().identity.name()),
              [](int) {});
    return rows;
  }

  ui::Column calendar() {
    std::vector<ui::ListItem> items;
    int next = 0;
    for (const api::LeagueRound& round : league_.rounds) {
      const bool is_next = league_.next_round && league_.next_round->id == round.id;
      next = is_next ? static_cast<int>(items.size()) : next;
      items.push_back({round_title(context(), round), round_note(round),
                       round.open ? std::optional(ui::mint) : std::nullopt, is_next});
    }
    ui::Column rows(menu());
    rows.custom(20, [this](const ui::Box& box) {
      menu().canvas().text(box.at(0, 0.4F), ui::Font::label, ui::muted, "CALENDAR, IN YOUR TIME");
    });
    rows.paragraph(items.empty() ? "No round is planned yet." : "");
    rows.list(
        items, [this](int index) { offer_round(league_.rounds[index]); }, next);
    return rows;
  }

  /// The first is always there, so that the focus stays put when a round opens.
  std::vector<ui::Button> buttons() {
    std::vector<ui::Button> all{main_button()};
    if ((league_.is_member && !league_.is_organiser) || league_.is_invited) {
      all.push_back({league_.is_member ? "Leave" : "Decline", [this] { offer_leaving(); }});
    }
    all.push_back({"Web page", [this] {
                     offer(web_page_form("The league's web page",
                                         api::league_url(context().server.gateway(), league_.id),
                                         "It has each round's points, the exports, and the "
                                         "organiser's and stewards' tools:"));
                   }});
    all.push_back({"Back", [this] { go_back(); }});
    return all;
  }

  ui::Button main_button() {
    if (!league_.is_member) {
      if (league_.is_invited || league_.open_entry) {
        return {"Join the league", [this] { offer_joining(); }};
      }
      return {"Entry is by invitation", [] {}};
    }
    if (!league_.next_round) {
      return {league_note(league_), [] {}};
    }
    const api::LeagueRound& next = *league_.next_round;
    if (next.open) {
      return {"Join the round", [this, id = next.id] { enter_league_round(context(), id, false); }};
    }
    return {league_note(league_), [this, next] { offer_round(next); }};
  }

  void offer(Form form) { open_form(context(), context().social.changes(), std::move(form)); }

  Form::Choice membership_choice(const std::string& label, bool wanted) const {
    return {label, [&social = context().social, id = league_.id, wanted](const Form&) {
              social.change([id, wanted](const auto& server, const auto& token) {
                api::set_membership(server, token, id, wanted);
              });
            }};
  }

  void offer_joining() {
    offer({league_.name,
           "Your name goes on the league's standings, and you are reminded when a round opens.",
           {},
           {membership_choice("Join", true)}});
  }

  void offer_leaving() {
    std::string words = league_.is_member ? "You keep your points. " : "";
    words += league_.open_entry ? "You can join again." : "You will need a new invitation to join.";
    offer({league_.name,
           words,
           {},
           {membership_choice(league_.is_member ? "Leave" : "Decline", false)}});
    context().screens.top().menu().focus_on(1);  // One press too many should not cost a place.
  }

  void offer_round(const api::LeagueRound& round) {
    Context& game = context();
    Form form{round_title(game, round), round_words(game, round), {}, {}};
    const auto add_way_in = [&](const std::string& label, bool as_spectator) {
      form.choices.push_back({label, [&game, id = round.id, as_spectator](const Form&) {
                                enter_league_round(game, id, as_spectator);
                              }});
    };
    if (round.open && league_.is_member) {
      add_way_in("Join the round", false);
    }
    if (round.open) {
      add_way_in("Watch", true);
    }
    std::map<std::string, int> seen;
    for (const api::LeagueRound::Race& race : round.races) {
      const int number = ++seen[race.session];
      const bool is_one_of_several =
          std::ranges::count(round.races, race.session, &api::LeagueRound::Race::session) > 1;
      if (!race.id.empty()) {
        form.choices.push_back(
            {fmt::format("Result of {}{}", race.session,
                         is_one_of_several ? " " + std::to_string(number) : ""),
             [&game, id = race.id](const Form&) { open_decided_race(game, id); }});
      }
    }
    offer(std::move(form));
  }

  api::League league_;
  bool has_calendar_ = false;             ///< The league that the screen opens with has none.
  std::vector<api::LeagueTable> tables_;  ///< Empty until the server has answered.
  std::size_t shown_table_ = 0;
  bool tables_are_stale_ = true;
  Polling polling_;
};

}  // namespace

void open_league(Context& context, const api::League& league) {
  open<LeagueScreen>(context, league);
}

}  // namespace hairpin::screens
