#include "services/race_instance/requested_settings.hpp"

#include <numeric>

#include "core/ai/field.hpp"
#include "core/competition/rating.hpp"
#include "core/competition/weekend.hpp"
#include "services/common/cars.hpp"
#include "services/common/race_options.hpp"

namespace hairpin::race_instance {
namespace {

/// A newcomer meets middling drivers, and the best players meet the AI at its limit.
ai::SkillRange skills_to_match(double rating) {
  constexpr float skill_for_a_point = 0.03F;
  constexpr float either_way = 0.15F;
  const float middle =
      std::clamp(0.5F + skill_for_a_point * static_cast<float>(rating - competition::Rating().mu),
                 either_way, 1 - either_way);
  return {middle - either_way, middle + either_way};
}

/// Adds a car to the race unless it is there already, and returns its index.
std::uint8_t add_car(race::Settings& settings, const std::string& id) {
  catalogue::CarPointer car = services::checked_car(id, settings.traits());
  const auto index = std::ranges::find(settings.cars, car) - settings.cars.begin();
  if (index == std::ssize(settings.cars)) {
    settings.cars.push_back(std::move(car));
  }
  return static_cast<std::uint8_t>(index);
}

void apply_loadout(const v1::Loadout& loadout, const race::Settings& settings,
                   race::Entrant& entrant) {
  if (!settings.traits().has_upgrades) {
    return;
  }
  entrant.metallic = loadout.paint() != 0;
  entrant.colour = entrant.metallic ? loadout.paint() & 0xFFFFFFU : entrant.colour;
  const auto level = [&](int owned) {
    return static_cast<std::uint8_t>(settings.ranked ? 0 : std::clamp(owned, 0, race::top_upgrade));
  };
  entrant.upgrades = {level(loadout.motor()), level(loadout.tyres()), level(loadout.magnet())};
}

/// The field of a race from a queue.
v1::Field drawn_field(const v1::CreateRaceRequest& request, std::uint32_t seed) {
  race::Grid ids(request.format().grid());
  std::iota(ids.begin(), ids.begin() + request.players_size(), 1);
  std::iota(ids.begin() + request.players_size(), ids.end(), competition::first_rival_id);
  ids = competition::grid_for(competition::GridRule::random, std::move(ids), {}, seed);
  v1::Field field;
  field.set_seed(seed);
  field.mutable_grid()->Assign(ids.begin(), ids.end());
  return field;
}

void enter_players(const v1::CreateRaceRequest& request, race::Settings& settings) {
  for (int i = 0; i < request.players_size(); ++i) {
    race::Entrant entrant{request.players(i).name()};
    entrant.id = entrant_id_of(request, i);
    if (i < request.cars_size()) {
      entrant.car = add_car(settings, request.cars(i).name());
      entrant.colour = std::clamp(request.cars(i).colour(), 1U, 0xFFFFFFU);  // 0 would mean any.
    }
    apply_loadout(request.players(i).loadout(), settings, entrant);
    settings.enter(entrant);
  }
}

void enter_rivals(const v1::Field& field, double rating, race::Settings& settings) {
  race::EntrantId id = competition::first_rival_id;
  for (race::Entrant& rival :
       ai::make_rivals(field.seed(), race::max_racers,
                       ai::skills_for(settings.options.ai_level, skills_to_match(rating)))) {
    rival.id = id++;
    if (std::ranges::count(field.grid(), rival.id) > 0) {
      settings.enter(std::move(rival));
    }
  }
}

/// Adds the vacant seats, paints whoever has no colour, and puts everybody in the grid's order.
void line_up(const v1::Field& field, race::Settings& settings) {
  if (!std::ranges::is_permutation(settings.grid, field.grid())) {
    throw Error("The grid does not have each of the session's entrants once.");
  }
  settings.grid.assign(field.grid().begin(), field.grid().end());
  for (int seat = 0; seat < std::min(field.vacant_seats(), race::max_racers); ++seat) {
    race::Entrant vacant;
    vacant.id = competition::first_vacant_id + seat;
    vacant.vacant = true;
    settings.enter(vacant);
  }
  // The grid is full, so this only paints. It begins at the back, where the players now are.
  std::ranges::reverse(settings.entrants);
  ai::fill_grid(settings, static_cast<int>(settings.entrants.size()));
  std::ranges::sort(settings.entrants, {}, [&](const race::Entrant& entrant) {
    return std::ranges::find(settings.grid, entrant.id);
  });
}

}  // namespace

race::EntrantId entrant_id_of(const v1::CreateRaceRequest& request, int player) {
  const v1::Field& field = request.field();
  return player < field.player_entrants_size() ? field.player_entrants(player) : player + 1;
}

race::Settings settings_of(const v1::CreateRaceRequest& request, const track::Track& track,
                           std::uint32_t seed) {
  const v1::RaceFormat& format = request.format();
  return services::from_caller([&] {
    if (request.players_size() > format.grid() || format.grid() > race::max_racers) {
      throw Error("{} players do not fit a grid of {}.", request.players_size(), format.grid());
    }
    race::Settings settings =
        race::settings_for(track, format.track(), format.laps(), format.event(), format.mode());
    settings.seed = seed;
    settings.options = services::options_from_text(format.options_json());
    race::set_session(settings, services::session_from_text(format.session_json()));
    settings.ranked = format.room().empty() && !settings.against_the_clock() &&
                      settings.goal != track::Goal::none;
    add_car(settings, format.car());  // The AI, and whoever enters late, drives the first car.
    const v1::Field field = request.has_field() ? request.field() : drawn_field(request, seed);
    enter_players(request, settings);
    enter_rivals(field, request.has_rating() ? request.rating() : competition::Rating().mu,
                 settings);
    line_up(field, settings);
    race::check_settings(settings, track);
    return settings;
  });
}

}  // namespace hairpin::race_instance
