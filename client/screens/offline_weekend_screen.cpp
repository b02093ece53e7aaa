#include "client/screens/flows/offline.hpp"
#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/parts/rival_rows.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

ui::Choices<int> offline_session_lengths() {
  ui::Choices<int> lengths{{0, "None"}};
  for (const int minutes : {2, 3, 5, 10, 15, 20, 30, shell::most_session_minutes}) {
    lengths.emplace_back(minutes, fmt::format("{} minutes", minutes));
  }
  return lengths;
}

/// Sets up the sessions of an offline weekend. The rest is as for a single race.
class OfflineWeekendScreen : public Screen {
 public:
  explicit OfflineWeekendScreen(Context& context)
      : Screen(context, {"weekend"}), practice_(context.preferences.practice) {}

  void show() override {
    ui::Column rows(menu());
    if (context().choice.event().goal == track::Goal::none) {
      rows.paragraph("This event has no winner, so it has no weekend. Choose another.");
      rows.button("Back", [this] { go_back(); });
    } else {
      rows.buttons({{"Start", [this] { race_offline_weekend(context()); }},
                    {"Back", [this] { go_back(); }}});
      rows.space();
      add_session_rows(rows);
      rows.space();
      rows.paragraph("The track, the laps, the car and the AI are those of your offline race.");
    }
    show_side_panel(rows, {"Weekend", wide_panel, context().choice.track().title});
    draw_track_card(menu().canvas(), context());
    if (menu().asked_to_go_back()) {
      go_back();
    }
  }

 private:
  void add_session_rows(ui::Column& rows) {
    using competition::GridRule;
    shell::WeekendOptions& weekend = practice_.weekend;
    const bool is_timed = context().choice.event().goal == track::Goal::time;
    if (is_timed) {
      for (const auto& [label, minutes] : {std::pair("PRACTICE", &weekend.practice_minutes),
                                           {"QUALIFYING", &weekend.qualifying_minutes}}) {
        rows.chooser(label, *minutes, offline_session_lengths(), fmt::format("{} min", *minutes));
      }
    }
    rows.counter("RACES", weekend.races, 1, shell::most_weekend_races);
    const bool has_qualifying = is_timed && weekend.qualifying_minutes > 0;
    if (weekend.races > 1) {
      ui::Choices<GridRule> rules{{GridRule::reverse, "Reversed"},
                                  {GridRule::previous, "As finished"},
                                  {GridRule::standings, "By points"},
                                  {GridRule::random, "By lot"},
                                  {GridRule::manual, "Your own slot"}};
      if (has_qualifying) {
        rules.emplace_back(GridRule::qualifying, "As qualifying");
      }
      rows.chooser("LATER GRIDS", weekend.later_grids, rules, "By lot");
    }
    if (!has_qualifying || (weekend.races > 1 && weekend.later_grids == GridRule::manual)) {
      add_grid_slot_row(rows, practice_);
    }
  }

  shell::PracticeOptions& practice_;
};

}  // namespace

void open_offline_weekend(Context& context) {
  open<OfflineWeekendScreen>(context);
}

}  // namespace hairpin::screens
