#include "client/present/stage.hpp"

#include "core/base/digest.hpp"
#include "core/sim/car_dynamics.hpp"
#include "core/track/reverse.hpp"

namespace hairpin::shell {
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

ai::SkillRange skills_for(Difficulty difficulty) {
  constexpr std::array<ai::SkillRange, 4> ranges{{{0, 0.25F}, {0.35F, 0.65F}, {0.8F, 1}, {}}};
  return ranges.at(static_cast<std::size_t>(difficulty));
}

}  // namespace

track::EventListing TrackChoice::event(std::string_view wanted) const {
  const auto found = std::ranges::find(events, wanted, &track::EventListing::name);
  if (found != events.end()) {
    return *found;
  }
  return events.empty() ? track::EventListing{{}, {}, std::string(rules::circuit_mode)}
                        : events.front();
}

std::vector<TrackChoice> shipped_choices() {
  std::vector<TrackChoice> choices;
  for (const auto& folder : track::shipped_tracks()) {
    choices.push_back({track::track_name(folder), track::read_title(folder), folder,
                       track::read_event_listings(folder)});
  }
  return choices;
}

std::string car_title(const std::string& name) {
  static const std::map<std::string, std::string> titles = [] {
    std::map<std::string, std::string> read;
    for (const rules::Mode& mode : rules::modes) {
      for (const std::string& car : sim::shipped_cars(mode.fleet)) {
        read[car] = sim::parse_car(sim::read_car_file(car)).title;
      }
    }
    return read;
  }();
  return titles.contains(name) ? titles.at(name) : name;
}

std::shared_ptr<const Stage> build_stage(const track::NamedTrack& venue, bool reversed) {
  constexpr float usual_car_width = 2;  // m
  auto stage = std::make_shared<Stage>();
  stage->venue = reversed ? track::reversed(venue) : venue;
  stage->choice = venue.name;
  stage->reversed = reversed;
  stage->emitters = venue.track->furniture.sounds;
  const track::Track& track = *stage->venue.track;
  stage->scenery =
      track.is_open_country()
          ? std::make_shared<scenery::Scenery>(stage->venue.track)
          : std::make_shared<scenery::Scenery>(
                stage->venue.track, ai::RacingLine(track.road, usual_car_width, ai::Lane::racing));
  add_natural_sounds(*stage->scenery, stage->emitters);
  return stage;
}

rules::RaceSettings practice_settings(const Stage& stage, const std::string& name,
                                      const std::string& mode, const sim::CarFile& car,
                                      const PracticeOptions& options) {
  const track::Track& track = *stage.venue.track;
  const bool has_event = std::ranges::count(track.events, options.event, &track::Event::name) > 0;
  rules::RaceSettings settings = rules::settings_for(track, stage.venue.name, options.laps,
                                                     has_event ? options.event : "", mode);
  settings.seed = from_bytes<std::uint32_t>(secure_random(sizeof settings.seed));
  settings.weather = options.weather;
  settings.damage = options.damage;
  settings.rubber_banding = options.rubber_banding;
  settings.options.time = options.time;
  settings.cars = {car};
  settings.entrants = {{.name = name, .colour = options.paint}};
  const int wanted = settings.time_trial() || settings.goal == track::Goal::none ? 1 : options.cars;
  const int needed = rules::mode_named(settings.mode).racers;
  ai::fill_grid(settings,
                needed > 0
                    ? needed
                    : std::min(wanted, static_cast<int>(track.event(settings.event).grid.size())),
                skills_for(options.difficulty));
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

}  // namespace hairpin::shell
