#include "services/race_instance/requested_settings.hpp"

#include "core/ai/field.hpp"
#include "core/competition/rating.hpp"
#include "services/common/cars.hpp"
#include "services/common/race_options.hpp"

namespace hairpin::race_instance {
namespace {

/// A newcomer meets middling drivers, and the best players meet the AI at its limit.
ai::SkillRange skills_for(double rating) {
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

}  // namespace

race::Settings settings_of(const v1::CreateRaceRequest& request, const track::Track& track,
                           std::uint32_t seed) {
  const v1::RaceFormat& format = request.format();
  return services::from_caller([&] {
    if (request.players_size() > format.grid()) {
      throw Error("{} players do not fit a grid of {}.", request.players_size(), format.grid());
    }
    race::Settings settings =
        race::settings_for(track, format.track(), format.laps(), format.event(), format.mode());
    settings.seed = seed;
    const bool against_the_clock = settings.traits().against_the_clock;
    settings.ranked =
        format.room().empty() && !against_the_clock && settings.goal != track::Goal::none;
    settings.options = services::options_from_text(format.options_json());
    settings.options.contact = settings.options.contact && !against_the_clock;
    add_car(settings, format.car());  // The AI drives the first car.
    for (int i = 0; i < request.players_size(); ++i) {
      race::Entrant entrant{request.players(i).name()};
      entrant.id = entrant_id_of(i);
      if (i < request.cars_size()) {
        entrant.car = add_car(settings, request.cars(i).name());
        entrant.colour = std::clamp(request.cars(i).colour(), 1U, 0xFFFFFFU);  // 0 would mean any.
      }
      apply_loadout(request.players(i).loadout(), settings, entrant);
      settings.enter(entrant);
    }
    ai::fill_grid(settings, format.grid(),
                  skills_for(request.has_rating() ? request.rating() : competition::Rating().mu));
    race::check_settings(settings, track);
    return settings;
  });
}

}  // namespace hairpin::race_instance
