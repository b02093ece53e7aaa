#include "client/editor/ui/trial_race.hpp"

#include "core/catalogue/catalogue.hpp"

namespace hairpin::editor {

TrialOptions trial_options(const track::Event& event, const shell::LaunchOptions& launch,
                           const shell::Preferences& preferences) {
  shell::PracticeOptions practice;
  practice.event = event.name;
  practice.paint = preferences.practice.paint;
  practice.weather = launch.weather.value_or(practice.weather);
  // A low sun shows the shape of the land.
  practice.time = launch.time.value_or(race::TimeOfDay::parse("16:30"));
  practice.laps = launch.laps > 0 ? launch.laps : practice.laps;
  practice.cars = launch.cars.value_or(practice.cars);
  return {practice, launch.car};
}

race::Settings trial_settings(const present::Stage& stage, const TrialOptions& options) {
  const race::Mode& mode = race::mode_named(stage.venue.track->event(options.practice.event).mode);
  return shell::practice_settings(
      stage, "Tester", {}, catalogue::load_car(race::car_for(mode, options.car)), options.practice);
}

}  // namespace hairpin::editor
