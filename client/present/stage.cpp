#include "client/present/stage.hpp"

#include "core/ai/racing_line.hpp"
#include "core/base/digest.hpp"
#include "core/sim/car_dynamics.hpp"
#include "core/track/reverse.hpp"

namespace hairpin::present {
namespace {

void add_natural_sounds(const scenery::Scenery& scenery, std::vector<track::Emitter>& emitters) {
  using track::Ambience;
  constexpr std::size_t trees_of_a_wood = 40;
  for (const scenery::Prop& prop : scenery.props) {
    if (prop.model == "grandstand") {
      emitters.push_back({Ambience::crowd, prop.pose.position, 70});
    }
  }
  for (const Vec3 fire : scenery.fires) {
    emitters.push_back({Ambience::fire, fire, 18});
  }
  for (const track::Lake& lake : scenery.track->lakes) {
    emitters.push_back({Ambience::water, lake.middle, 130});
  }
  for (const scenery::Grove& grove : scenery.groves) {
    if (grove.plants.size() >= trees_of_a_wood &&
        scenery.track->terrain.climate == track::Climate::temperate) {
      emitters.push_back({Ambience::birds, grove.plants.front().foot, 80});
    }
  }
}

}  // namespace

std::shared_ptr<const Stage> build_stage(const track::NamedTrack& venue, bool reversed) {
  constexpr float usual_car_width = 2;  // m
  auto stage = std::make_shared<Stage>();
  stage->venue = reversed ? track::reversed(venue) : venue;
  stage->choice = venue.name;
  stage->reversed = reversed;
  stage->emitters = venue.track->furniture.sounds;
  const track::Track& track = *stage->venue.track;
  if (track.is_open_country()) {
    stage->scenery = std::make_shared<scenery::Scenery>(stage->venue.track);
  } else {
    const ai::RacingLine line(track.road, usual_car_width, ai::Lane::racing);
    stage->scenery = std::make_shared<scenery::Scenery>(
        stage->venue.track, [&](float distance) { return line.offset_at(distance); });
  }
  add_natural_sounds(*stage->scenery, stage->emitters);
  return stage;
}

rules::RaceSettings offline_settings(const Stage& stage, const OfflineRace& race) {
  const track::Track& track = *stage.venue.track;
  const bool has_event = std::ranges::count(track.events, race.event, &track::Event::name) > 0;
  rules::RaceSettings settings = rules::settings_for(track, stage.venue.name, race.laps,
                                                     has_event ? race.event : "", race.mode);
  settings.seed = from_bytes<std::uint32_t>(secure_random(sizeof settings.seed));
  settings.weather = race.weather;
  settings.options.time = race.time;
  settings.cars = {race.car};
  settings.entrants = {{.name = race.name, .colour = race.paint}};
  const int wanted = settings.time_trial() || settings.goal == track::Goal::none ? 1 : race.racers;
  const int needed = rules::mode_named(settings.mode).racers;
  const auto slots = static_cast<int>(track.event(settings.event).grid.size());
  ai::fill_grid(settings, needed > 0 ? needed : std::min(wanted, slots), race.skills);
  return settings;
}

netcode::RaceView parked_view(const Stage& stage, const rules::RaceSettings& settings) {
  const track::Track& track = *stage.venue.track;
  const track::Event& event = track.event(settings.event);
  const sim::CarSettings car = sim::parse_car(settings.cars.front());
  netcode::RaceView view;
  // The player's car, which is last in the settings, stands on pole.
  for (std::size_t slot = settings.entrants.size(); slot-- > 0;) {
    const track::GridSlot& place = event.grid[slot];
    view.racers.emplace_back().car =
        track.is_open_country()
            ? sim::car_at_rest(car, track, event.place_of(place), event.heading + place.turn)
            : sim::car_at_rest(car, track.road.section(event.start - place.behind), place.offset);
  }
  view.show(rules::Scene(track, settings));
  view.wetness = rules::forecast_for(settings, track).wetness_at(0);
  view.seat = static_cast<int>(view.racers.size()) - 1;
  return view;
}

}  // namespace hairpin::present
