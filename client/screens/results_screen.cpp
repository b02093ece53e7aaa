#include "client/screens/flows/home.hpp"
#include "client/screens/flows/replays.hpp"
#include "client/screens/parts/tables.hpp"
#include "client/screens/parts/waiting.hpp"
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
    ui::Column body(menu());
    if (results_) {
      // A row does nothing, so a press on one sends the focus back to the buttons.
      add_table(body, "results",
                results_table(*results_, race_->settings(), race_->view().seat, race_->is_online()),
                [this](int) { menu().focus_on(0); });
    } else {
      add_waiting(body);
    }
    ui::Column footer(menu());
    footer.buttons(buttons());
    const bool was_stopped = results_ && !race_->view().own().standing.out() &&
                             std::ranges::none_of(*results_, &race::Result::finished);
    show_card(body, footer,
              {.heading = was_stopped ? "Stopped before the flag" : "Results",
               .note = race_->presentation()->stage()->venue.track->title,
               .least_width = 820,
               .footer_first = true});
    if (menu().asked_to_go_back()) {
      go_home(context());
    } else if (results_ && context().options.unattended()) {
      context().is_quitting = true;
    }
  }

  shell::Presentations presentations() const override { return context().race.presentations(); }
  Retry retry() const override { return restart_; }

 private:
  std::vector<ui::Button> buttons() {
    const auto home = [this] { go_home(context()); };
    const ui::Button replay{"Replay", [this] { watch_replay(); }};
    if (is_in_group(context())) {
      return {{context().groups->group()->room ? "Back to the room" : "Back to the party", home},
              replay};
    }
    std::vector<ui::Button> all{{"Race again", restart_.action}, replay};
    if (race_->is_online()) {
      all.push_back({"Leaderboard", [this] { open_leaderboard(context()); }});
    }
    all.push_back({"Menu", home});
    return all;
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
