#include "client/app/stage.hpp"

#include "core/base/digest.hpp"
#include "core/sim/car_dynamics.hpp"

namespace hairpin::app {

std::vector<TrackChoice> shipped_choices() {
  std::vector<TrackChoice> choices;
  for (const auto& folder : track::shipped_tracks()) {
    choices.push_back({track::track_name(folder), track::read_title(folder), folder});
  }
  return choices;
}

std::string car_title(const std::string& name) {
  static const std::map<std::string, std::string> titles = [] {
    std::map<std::string, std::string> read;
    for (const std::string& car : sim::shipped_cars()) {
      read[car] = sim::parse_car(sim::read_car_file(car)).title;
    }
    return read;
  }();
  return titles.contains(name) ? titles.at(name) : name;
}

std::shared_ptr<const Stage> build_stage(track::NamedTrack venue) {
  constexpr float usual_car_width = 2;  // m
  auto stage = std::make_shared<Stage>();
  stage->venue = std::move(venue);
  const track::Track& track = *stage->venue.track;
  stage->scenery = std::make_shared<scenery::Scenery>(
      stage->venue.track, ai::RacingLine(track.road, usual_car_width, ai::Lane::racing));
  return stage;
}

rules::RaceSettings practice_settings(const Stage& stage, const std::string& name, int laps,
                                      const std::string& mode, const sim::CarFile& car,
                                      const PracticeOptions& options) {
  const track::Track& track = *stage.venue.track;
  rules::RaceSettings settings = rules::settings_for(track, stage.venue.name, laps, {}, mode);
  settings.seed = from_bytes<std::uint32_t>(secure_random(sizeof settings.seed));
  settings.weather = options.weather;
  settings.damage = options.damage;
  settings.rubber_banding = options.rubber_banding;
  settings.options.time = options.time;
  settings.cars = {car};
  settings.entrants = {{name}};
  ai::fill_grid(settings, std::min(settings.time_trial() ? 1 : options.cars,
                                   static_cast<int>(track.events.front().grid.size())));
  return settings;
}

session::RaceView parked_view(const Stage& stage, const rules::RaceSettings& settings) {
  const track::Track& track = *stage.venue.track;
  const track::Event& event = track.event(settings.event);
  const sim::CarSettings car = sim::parse_car(settings.cars.front());
  session::RaceView view;
  // The player's car, which is last in the settings, stands on pole.
  for (std::size_t slot = settings.entrants.size(); slot-- > 0;) {
    const track::GridSlot& place = event.grid[slot];
    view.racers.push_back(
        {sim::car_at_rest(car, track.road.section(event.start - place.behind), place.offset),
         {},
         {},
         {}});
  }
  view.wetness = rules::Forecast(settings.weather, 0, track.road.length()).wetness_at(0);
  view.seat = static_cast<int>(view.racers.size()) - 1;
  return view;
}

}  // namespace hairpin::app
