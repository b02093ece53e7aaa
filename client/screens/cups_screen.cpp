#include "client/screens/flows/offline.hpp"
#include "client/screens/parts/rival_rows.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/cups.hpp"
#include "core/competition/player_name.hpp"

namespace hairpin::screens {
namespace {

/// Lists the offline cups, with the player's best finish in each.
class CupsScreen : public Screen {
 public:
  explicit CupsScreen(Context& context) : Screen(context, {"cups"}) {}

  void show() override {
    shell::PracticeOptions& practice = context().preferences.practice;
    ui::Column rows(menu());
    for (const shell::Cup& cup : cups_) {
      rows.item({cup.title, best_words(cup)}, [this, &cup, &practice] {
        const std::string name = competition::checked_name(context().preferences.name);
        race_next_round(context(), shell::series_for(cup, name, practice), nullptr);
      });
    }
    rows.space();
    add_difficulty_row(rows, practice);
    rows.back_button([this] { go_back(); });
    rows.paragraph(records_.notice(), ui::gold);
    const ui::Box panel = show_side_panel(rows, {"Cups", wide_panel});

    const int focus = menu().focus().index();
    shown_ = focus >= 0 && focus < std::ssize(cups_) ? focus : shown_;
    show_rounds(cups_[shown_], panel);
  }

 private:
  std::string best_words(const shell::Cup& cup) const {
    const int best = records_.best_place(cup.id, context().preferences.practice.difficulty);
    if (best == 0) {
      return "Not finished";
    }
    return best == 1 ? "Won" : fmt::format("Best: place {}", best);
  }

  std::string round_words(const shell::Round& round) const {
    const auto& tracks = context().choice.tracks();
    const auto track = std::ranges::find(tracks, round.track, &shell::TrackChoice::name);
    if (track == tracks.end()) {
      return round.track;
    }
    return round.event.empty()
               ? fmt::format("{}, {} laps", track->title, round.plan.laps)
               : fmt::format("{}, {}", track->title, track->event(round.event).title);
  }

  void show_rounds(const shell::Cup& cup, const ui::Box& panel) {
    ui::Column body(menu());
    for (std::size_t round = 0; round < cup.rounds.size(); ++round) {
      body.paragraph(fmt::format("{}.  {}", round + 1, round_words(cup.rounds[round])), ui::white);
    }
    body.space();
    body.paragraph("A win earns 25 points. Each race's winner starts the next one last.");
    show_side_card(body, panel, cup.title, shell::car_title(cup.car));
  }

  std::vector<shell::Cup> cups_ = shell::shipped_cups();
  shell::CupRecords records_;
  int shown_ = 0;
};

}  // namespace

void open_cups(Context& context) {
  open<CupsScreen>(context);
}

}  // namespace hairpin::screens
