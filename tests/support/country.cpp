#include "tests/support/country.hpp"

#include <nlohmann/json.hpp>

#include "core/physics/placement.hpp"

namespace hairpin::test {
namespace {

track::Terrain land_of(const Relief& relief, float side, float cell) {
  const int samples = 1 + static_cast<int>(side / cell);
  track::Terrain terrain{Vec2(-side / 2), cell, 0, 1, {samples, samples}, {samples, samples}};
  std::vector<float> heights;
  for (int i = 0; i < samples * samples; ++i) {
    heights.push_back(relief ? relief(terrain.corner + cell * Vec2(i % samples, i / samples)) : 0);
    terrain.splat.at(i % samples, i / samples, 1) = 255;
  }
  terrain.lowest = std::floor(std::ranges::min(heights));
  terrain.highest = std::floor(std::ranges::max(heights)) + 1;
  std::ranges::transform(heights, terrain.heights.samples.begin(), [&](float height) {
    return static_cast<std::uint16_t>(
        std::lround(65535 * (height - terrain.lowest) / (terrain.highest - terrain.lowest)));
  });
  return terrain;
}

}  // namespace

track::TrackFiles country_files(const std::string& mode, const std::string& patch,
                                const Relief& relief, float side, float cell) {
  track::Track land;
  land.title = "Field";
  land.terrain = land_of(relief, side, cell);
  land.terrain.climate = mode == "slope"   ? track::Climate::alpine
                         : mode == "arena" ? track::Climate::indoor
                                           : track::Climate::temperate;
  land.vegetation = track::GreyImage(1, 1);
  track::Event& event = land.events.emplace_back();
  event.mode = mode;
  event.goal = track::Goal::score;
  event.seconds = 120;
  event.grid = {{0, 0}, {0, 5}, {0, -5}, {0, 10}};
  if (mode == "rally") {
    event.goal = track::Goal::none;
  }
  track::TrackFiles files = track::encode_track(land);
  Json json = Json::parse(files.json);
  json.merge_patch(Json::parse(patch));
  files.json = json.dump();
  return files;
}

TrackPointer country(const std::string& mode, const std::string& patch, const Relief& relief,
                     float side, float cell) {
  return std::make_shared<const track::Track>(
      track::decode_track(country_files(mode, patch, relief, side, cell), "field"));
}

race::Settings settings_in(const track::Track& track, const std::string& event, int players,
                           int fillers, const std::string& car) {
  race::Settings settings = race::settings_for(track, "test", 1, event);
  settings.cars = {catalogue::load_car(race::car_for(race::mode_named(settings.mode), car))};
  for (int player = 1; player <= players; ++player) {
    settings.enter({fmt::format("Player {}", player)});
  }
  ai::fill_grid(settings, players + fillers);
  return settings;
}

void CountryRace::place(int racer, Vec2 at, float heading, float speed) {
  Cloned<physics::Body> moved = body(racer);
  moved->put_at(physics::standing_pose(moved->settings(), track(), at, heading));
  moved->state().velocity = moved->state().pose.forward() * speed;
  moved->state().damage = state(racer).damage;
  if (auto* car = dynamic_cast<car::Car*>(&*moved)) {
    car->state().wheel_spin.fill(speed / car->settings().wheel_radius);
    car->state().gear =
        static_cast<std::int8_t>(speed > 10 ? car->settings().gearbox.top_gear() : 1);
  }
  set_body(racer, *moved);
}

int count_of(std::span<const race::RaceEvent> events, race::EventKind kind) {
  return static_cast<int>(std::ranges::count(events, kind, &race::RaceEvent::kind));
}

}  // namespace hairpin::test
