#include "client/screens/flows/home.hpp"
#include "client/screens/flows/offline.hpp"
#include "client/screens/flows/replays.hpp"
#include "client/screens/parts/tables.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/cups.hpp"

namespace hairpin::screens {
namespace {

ui::Table series_table(const shell::OfflineSeries& series) {
  ui::Table table{{"STANDINGS", "THIS RACE", "POINTS"}, {}};
  const std::vector<race::Result>& latest = series.results.back().results;
  for (const auto& [id, points] : competition::standings_after(series.results)) {
    const race::Entrant& entrant = *std::ranges::find(series.entrants, id, &race::Entrant::id);
    const int gained =
        competition::points_for(*std::ranges::find(latest, id, &race::Result::entrant));
    table.rows.push_back(
        {.place = static_cast<int>(table.rows.size()) + 1,
         .name = entrant.name,
         .figures = {gained > 0 ? fmt::format("+{}", gained) : "-", std::to_string(points)},
         .paint = ui::Colour{entrant.colour},
         .is_own = !entrant.ai});
  }
  return table;
}

bool has_standings(const shell::OfflineSeries& series) {
  return series.player_place() > 0 &&
         std::ranges::count(series.rounds, race::SessionKind::race,
                            [](const shell::Round& round) { return round.plan.kind; }) > 1;
}

/// Keeps the finish of a cup, and returns what the player should be told of that.
std::string keep_cup_finish(const shell::OfflineSeries& series) {
  try {
    const bool is_best = shell::CupRecords().keep_if_best(series.cup, series.options.difficulty,
                                                          series.player_place());
    return is_best ? " That is your best finish in this cup." : "";
  } catch (const std::exception& error) {
    return fmt::format(" It could not be kept: {}", error.what());
  }
}

/// Between two rounds of an offline weekend or cup, and after the last.
class RoundResultsScreen : public Screen {
 public:
  /// `series` has taken in the current race, whose recording is `replay`.
  RoundResultsScreen(Context& context, shell::OfflineSeries series, std::filesystem::path replay,
                     std::string verdict)
      : Screen(context, {"round"}),
        race_(context.race.active()),
        series_(std::move(series)),
        replay_(std::move(replay)),
        verdict_(std::move(verdict)),
        shows_standings_(series_.is_over() && has_standings(series_)) {}

  void show() override {
    ui::Column body(menu());
    body.paragraph(verdict_, ui::white);
    add_table(body, shows_standings_ ? "standings" : "results",
              shows_standings_ ? series_table(series_)
                               : results_table(series_.results.back().results, race_->settings(),
                                               race_->view().seat, false),
              [this](int) { menu().focus_on(0); });
    ui::Column footer(menu());
    footer.buttons(buttons());
    show_card(body, footer,
              {.heading = series_.is_over() && shows_standings_
                              ? "Final standings"
                              : series_.round_title(series_.results.size() - 1),
               .note = fmt::format("{}  \u00B7  {}", series_.title,
                                   race_->presentation()->stage()->venue.track->title),
               .least_width = 820,
               .footer_first = true});
    // A stray Esc must not throw away the rounds that have been driven.
    if (menu().asked_to_go_back() && series_.is_over()) {
      go_home(context());
    }
  }

  shell::Presentations presentations() const override { return context().race.presentations(); }

  std::function<void()> way_back() const override {
    return
        [&game = context(), race = race_, series = series_, replay = replay_, verdict = verdict_] {
          game.race.begin(race);
          open<RoundResultsScreen>(game, series, replay, verdict);
        };
  }

 private:
  std::vector<ui::Button> buttons() {
    const ui::Button leave{series_.is_over() ? "Menu" : "Give up", [this] { go_home(context()); }};
    std::vector<ui::Button> all{leave};
    if (!series_.is_over()) {
      all.front() = {"Next: " + series_.round_title(series_.results.size()), [this] {
                       race_next_round(context(), series_, race_->presentation()->stage());
                     }};
    }
    if (has_standings(series_)) {
      all.push_back({shows_standings_ ? "Results" : "Standings",
                     [this] { shows_standings_ = !shows_standings_; }});
    }
    all.push_back({"Replay", [this] { watch_replay_file(context(), replay_); }});
    if (!series_.is_over()) {
      all.push_back(leave);
    }
    return all;
  }

  std::shared_ptr<shell::ActiveRace> race_;
  shell::OfflineSeries series_;
  std::filesystem::path replay_;
  std::string verdict_;
  bool shows_standings_;
};

}  // namespace

void open_round_results(Context& context, const shell::OfflineSeries& series) {
  shell::OfflineSeries after = series;
  after.record(context.race.active()->race());
  std::string verdict;
  if (after.is_over() && has_standings(after)) {
    verdict = after.player_place() == 1 ? "You won!"
                                        : fmt::format("You finished in place {} of {}.",
                                                      after.player_place(), after.entrants.size());
  }
  if (after.is_over() && !after.cup.empty() && !context.options.autopilot) {
    verdict += keep_cup_finish(after);
  }
  context.way_back = {};  // It led to the round before.
  open<RoundResultsScreen>(context, std::move(after), context.race.last_offline_replay(), verdict);
}

}  // namespace hairpin::screens
