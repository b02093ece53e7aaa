#include "services/race_instance/requested_settings.hpp"

#include "core/ai/field.hpp"
#include "core/rules/rating.hpp"
#include "services/common/cars.hpp"

namespace hairpin::race_instance {
namespace {

/// A newcomer meets middling drivers, and the best players meet the AI at its limit.
ai::SkillRange skills_for(double rating) {
  constexpr float skill_for_a_point = 0.03F;
  constexpr float either_way = 0.15F;
  const float middle =
      std::clamp(0.5F + skill_for_a_point * static_cast<float>(rating - rules::Rating().mu),
                 either_way, 1 - either_way);
  return {middle - either_way, middle + either_way};
}

std::uint8_t car_index(rules::RaceSettings& settings, const std::string& asked) {
  const std::string name = services::shipped_car(asked, rules::mode_named(settings.mode));
  const auto index =
      std::ranges::find(settings.cars, name, &sim::CarFile::name) - settings.cars.begin();
  if (index == std::ssize(settings.cars)) {
    settings.cars.push_back(sim::read_car_file(name));
  }
  return static_cast<std::uint8_t>(index);
}

void apply_loadout(const v1::Loadout& loadout, const rules::RaceSettings& settings,
                   rules::Entrant& entrant) {
  if (settings.mode != rules::arena_mode) {
    return;
  }
  entrant.metallic = loadout.paint() != 0;
  entrant.colour = entrant.metallic ? loadout.paint() & 0xFFFFFFU : entrant.colour;
  const auto level = [&](int owned) {
    return static_cast<std::uint8_t>(settings.ranked ? 0
                                                     : std::clamp(owned, 0, rules::top_upgrade));
  };
  entrant.upgrades = {level(loadout.motor()), level(loadout.tyres()), level(loadout.magnet())};
}

}  // namespace

rules::RaceSettings settings_of(const v1::CreateRaceRequest& request, const track::Track& track,
                                std::uint32_t seed) {
  const v1::RaceFormat& format = request.format();
  return services::from_caller([&] {
    if (request.players_size() > format.grid()) {
      throw Error("{} players do not fit a grid of {}.", request.players_size(), format.grid());
    }
    rules::RaceSettings settings =
        rules::settings_for(track, format.track(), format.laps(), format.event(), format.mode());
    settings.seed = seed;
    settings.ranked =
        format.room().empty() && !settings.time_trial() && settings.goal != track::Goal::none;
    settings.weather = rules::weather_named(format.weather()).value_or(rules::Weather::clear);
    settings.damage = !format.no_damage();
    settings.rubber_banding = format.rubber_banding();
    settings.options.contact = settings.options.contact && !format.no_contact();
    if (!format.time().empty()) {
      settings.options.time = rules::parse_time_of_day(format.time());
    }
    car_index(settings, format.car());  // The first is the AI's.
    for (int i = 0; i < request.players_size(); ++i) {
      rules::Entrant entrant{request.players(i).name()};
      if (i < request.cars_size()) {
        entrant.car = car_index(settings, request.cars(i).name());
        entrant.colour = std::clamp(request.cars(i).colour(), 1U, 0xFFFFFFU);  // 0 would mean any.
      }
      apply_loadout(request.players(i).loadout(), settings, entrant);
      settings.entrants.push_back(entrant);
    }
    ai::fill_grid(settings, format.grid(),
                  skills_for(request.has_rating() ? request.rating() : rules::Rating().mu));
    rules::check_settings(settings, track);
    return settings;
  });
}

}  // namespace hairpin::race_instance
