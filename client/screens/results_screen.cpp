#include "client/screens/flows/home.hpp"
#include "client/screens/flows/quick_race.hpp"
#include "client/screens/flows/replays.hpp"
#include "client/screens/parts/group_status.hpp"
#include "client/screens/parts/quick_panel.hpp"
#include "client/screens/parts/result_rows.hpp"
#include "client/screens/parts/tables.hpp"
#include "client/screens/parts/waiting.hpp"
#include "client/screens/parts/web_page.hpp"
#include "client/screens/parts/weekend_words.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

class ResultsScreen : public Screen {
 public:
  ResultsScreen(Context& context, Retry restart)
      : Screen(context, {"results"}), race_(context.race.active()), restart_(std::move(restart)) {
    if (!race_->is_online()) {
      results_ = race::results_of(race_->race());
      return;
    }
    tasks().start([this, server = context.server.gateway(),
                   id = race_->race_id()](const auto&) -> shell::Tasks::Continuation {
      return [this, results = server.await_results(id)] {
        results_ = results;
        if (replay_is_wanted_) {
          watch_replay();
        }
      };
    });
  }

  void show() override {
    const bool quick = is_in_quick_race(context());
    ui::Column body(menu());
    const bool is_wide = add_body(body);
    ui::Column footer(menu());
    if (is_in_room(context())) {
      footer.paragraph(status_after(*context().groups, race_->race_id()), ui::white);
    }
    if (race_->is_online()) {
      footer.paragraph(page());
    }
    footer.buttons(buttons());
    // Going home may destroy the group client, so its status is read first.
    const std::string status = context().groups ? group_status(*context().groups) : "";
    show_card(body, footer,
              {.heading = heading(),
               .note = race_->presentation()->stage()->venue.track->title,
               .least_width = is_wide ? 1180.0F : 820.0F,
               .footer_first = true,
               .fills_height = quick});
    ui::draw_hint(menu().canvas(), status, 4);
    if (menu().asked_to_go_back()) {
      // In a quick race, this is "Leave". One press too many should not cost a player their group.
      quick ? menu().focus_on(1) : go_home(context());
    } else if (results_ && context().options.unattended()) {
      context().is_quitting = true;
    }
  }

  shell::Presentations presentations() const override { return context().race.presentations(); }
  Retry retry() const override { return restart_; }

 private:
  std::string page() const { return context().server.gateway().race_url(race_->race_id()); }

  std::string heading() const {
    const race::Settings& settings = race_->settings();
    if (settings.session.kind != race::SessionKind::race) {
      return session_title(settings.session.kind) + " results";
    }
    const bool was_stopped = results_ && !settings.against_the_clock() &&
                             !race_->view().own().standing.out() &&
                             std::ranges::none_of(*results_, &race::Result::finished);
    return was_stopped ? "Stopped before the flag" : "Results";
  }

  /// Returns whether anything stands beside the results.
  bool add_body(ui::Column& body) {
    // A row does nothing, so a press on one sends the focus back to the buttons.
    const auto to_buttons = [this](int) { menu().focus_on(0); };
    ui::Column table(menu());
    if (results_) {
      add_table(table, "results",
                results_table(*results_, race_->settings(),
                              race_->spectating() ? -1 : race_->view().seat, race_->is_online()),
                to_buttons);
    } else {
      add_waiting(table);
    }
    ui::Column side(menu());
    if (is_in_quick_race(context())) {
      quick_panel_.add_to(side, *context().groups);
    } else if (is_in_room(context())) {
      add_standings(side, *context().groups);
    }
    add_with_side(body, table, side);
    return !side.empty();
  }

  std::vector<ui::Button> buttons() {
    const auto home = [this] { go_home(context()); };
    const ui::Button replay{"Replay", [this] { watch_replay(); }};
    const ui::Button link{"Web page", [this] { offer_page(); }};
    const ui::Button stewards{"Stewards",
                              [this] { open_decided_race(context(), race_->race_id()); }};
    if (is_in_quick_race(context())) {
      std::vector<ui::Button> all{{race_->is_online() ? "Continue" : "Stop practising", home},
                                  {"Leave", [this] { leave_quick_race(context()); }},
                                  {"Invite", [this] { open_friends(context()); }}};
      if (race_->is_online()) {
        all.push_back(link);
      }
      return all;
    }
    if (is_in_group(context())) {
      shell::GroupClient& groups = *context().groups;
      std::vector<ui::Button> all{
          {groups.group()->room ? "Back to the room" : "Back to the party", home}, replay, link};
      if (race_->is_online()) {
        all.push_back(stewards);
      }
      if (groups.self().host && is_between_sessions(groups)) {
        all.push_back({"Go on now", [&groups] { groups.skip(); }});
      }
      return all;
    }
    std::vector<ui::Button> all{{"Race again", restart_.action}, replay};
    if (race_->is_online()) {
      all.push_back({"Leaderboard", [this] { open_leaderboard(context()); }});
      all.push_back(link);
      all.push_back(stewards);
    }
    all.push_back({"Menu", home});
    return all;
  }

  void offer_page() {
    open_form(context(), requests(), web_page_form("The race's web page", page()));
  }

  /// The server has the replay only once it has the results, so an early press waits for those.
  void watch_replay() {
    replay_is_wanted_ = !results_;
    if (replay_is_wanted_) {
      return;
    }
    if (!race_->is_online()) {
      watch_replay_file(context(), context().race.last_offline_replay());
      return;
    }
    watch_online_replay(
        context(), race_->race_id(),
        race_->spectating() ? "" : race_->settings().entrants[race_->view().seat].name);
  }

  std::shared_ptr<shell::ActiveRace> race_;
  Retry restart_;
  std::optional<std::vector<race::Result>>
      results_;  ///< Empty until the server has stored the race.
  QuickPanel quick_panel_;
  bool replay_is_wanted_ = false;
};

}  // namespace

void open_results(Context& context, const Retry& restart) {
  if (restart.at_the_flag) {
    restart.at_the_flag();
    return;
  }
  open<ResultsScreen>(context, restart);
}

}  // namespace hairpin::screens
