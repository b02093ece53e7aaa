#include "client/screens/flows/offline.hpp"
#include "client/screens/parts/choice_rows.hpp"
#include "client/screens/parts/rival_rows.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// Sets up a race against the AI. The mode decides which rows there are.
class OfflineScreen : public Screen {
 public:
  explicit OfflineScreen(Context& context)
      : Screen(context, {"offline"}), practice_(context.preferences.practice) {}

  void show() override {
    const race::Mode& mode = context().choice.mode();
    ui::Column rows(menu());
    rows.buttons({{"Start", [this] { race_offline(context()); }},
                  {"Weekend", [this] { open_offline_weekend(context()); }},
                  {"Cups", [this] { open_cups(context()); }},
                  {"Back", [this] { go_back(); }}});
    rows.space();
    add_course_rows(rows, mode);
    add_car_row(rows, context());
    add_condition_rows(rows, mode);
    if (is_time_trial()) {
      rows.toggle("GHOST OF YOUR BEST LAP", practice_.own_ghost);
    } else if (context().choice.event().goal != track::Goal::none) {
      add_rival_rows(rows, mode);
    }
    show_side_panel(rows, {"Race offline", wide_panel});
    draw_track_card(menu().canvas(), context());
    if (menu().asked_to_go_back()) {
      go_back();
    }
  }

 private:
  bool is_time_trial() const {
    return practice_.time_trial && context().choice.time_trial() != nullptr;
  }

  void add_course_rows(ui::Column& rows, const race::Mode& mode) {
    add_track_row(rows, context());
    add_event_row(rows, context());
    if (mode.reversible) {
      rows.chooser("DIRECTION", practice_.reversed, {{false, "Forward"}, {true, "Reversed"}});
    }
    if (const race::Mode* time_trial = context().choice.time_trial()) {
      rows.chooser("MODE", practice_.time_trial,
                   {{false, std::string(mode.title)}, {true, std::string(time_trial->title)}});
    }
    if (mode.on_a_road && !(is_time_trial() && context().options.has_endless_trials())) {
      rows.counter("LAPS", practice_.laps, 1, race::max_laps);
    }
  }

  void add_condition_rows(ui::Column& rows, const race::Mode& mode) {
    if (mode.has_weather) {
      rows.chooser("WEATHER", practice_.weather, weather_choices());
      const std::string time = race::name_of(practice_.time);
      rows.chooser<std::string>(
          "TIME OF DAY", time, time_choices(), time,
          [this](const auto& chosen) { practice_.time = race::TimeOfDay::parse(chosen); });
    }
    if (mode.has_damage) {
      rows.toggle("DAMAGE", practice_.damage);
    }
  }

  void add_rival_rows(ui::Column& rows, const race::Mode& mode) {
    const bool has_any_number = mode.racers == 0;
    if (has_any_number) {
      rows.stepper("AI DRIVERS", std::to_string(practice_.cars - 1), [this](int step) {
        practice_.cars = std::clamp(practice_.cars + step, 1, race::max_racers);
      });
    }
    add_difficulty_row(rows, practice_);
    if (has_any_number) {
      add_grid_slot_row(rows, practice_);
      rows.toggle("AI KEEPS NEAR YOU", practice_.rubber_banding);
    }
  }

  shell::PracticeOptions& practice_;
};

}  // namespace

void open_offline(Context& context) {
  open<OfflineScreen>(context);
}

}  // namespace hairpin::screens
