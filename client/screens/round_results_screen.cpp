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

/// Between two rounds of an offline weekend or cup, and after the last.
class RoundResultsScreen : public Screen {
 public:
  RoundResultsScreen(Context& context, shell::OfflineSeries series)
      : Screen(context, {"round"}), race_(context.race.active()), series_(std::move(series)) {
    series_.record(race_->race());
    if (series_.is_over() && has_standings()) {
      shows_standings_ = true;
      verdict_ = series_.player_place() == 1
                     ? "You won!"
                     : fmt::format("You finished in place {} of {}.", series_.player_place(),
                                   series_.entrants.size());
    }
    if (series_.is_over() && !series_.cup.empty() && !context.options.autopilot) {
      keep_finish();
    }
  }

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

 private:
  bool has_standings() const {
    return series_.player_place() > 0 &&
           std::ranges::count(series_.rounds, race::SessionKind::race,
                              [](const shell::Round& round) { return round.plan.kind; }) > 1;
  }

  void keep_finish() {
    try {
      if (shell::CupRecords().keep_if_best(series_.cup, series_.options.difficulty,
                                           series_.player_place())) {
        verdict_ += " That is your best finish in this cup.";
      }
    } catch (const std::exception& error) {
      verdict_ += fmt::format(" It could not be kept: {}", error.what());
    }
  }

  std::vector<ui::Button> buttons() {
    const ui::Button leave{series_.is_over() ? "Menu" : "Give up", [this] { go_home(context()); }};
    std::vector<ui::Button> all{leave};
    if (!series_.is_over()) {
      all.front() = {"Next: " + series_.round_title(series_.results.size()), [this] {
                       race_next_round(context(), series_, race_->presentation()->stage());
                     }};
    }
    if (has_standings()) {
      all.push_back({shows_standings_ ? "Results" : "Standings",
                     [this] { shows_standings_ = !shows_standings_; }});
    }
    all.push_back(
        {"Replay", [this] { watch_replay_file(context(), context().race.last_offline_replay()); }});
    if (!series_.is_over()) {
      all.push_back(leave);
    }
    return all;
  }

  std::shared_ptr<shell::ActiveRace> race_;
  shell::OfflineSeries series_;
  bool shows_standings_ = false;
  std::string verdict_;
};

}  // namespace

void open_round_results(Context& context, const shell::OfflineSeries& series) {
  open<RoundResultsScreen>(context, series);
}

}  // namespace hairpin::screens
