#include <nlohmann/json.hpp>

#include "core/ai/field.hpp"
#include "core/replay/container.hpp"
#include "core/replay/recorder.hpp"
#include "core/replay/telemetry.hpp"
#include "core/track/track_folder.hpp"
#include "tools/cli/commands.hpp"

namespace hairpin::cli {
namespace {

rules::RaceSettings sim_settings(const SimCommand& command, const track::Track& track,
                                 std::string track_name) {
  rules::RaceSettings settings =
      rules::settings_for(track, std::move(track_name), command.laps, command.event, command.mode);
  settings.seed = command.seed;
  settings.weather = command.weather;
  settings.cars = {sim::read_car_file(command.car)};
  const auto slots = static_cast<int>(track.event(command.event).grid.size());
  ai::fill_grid(settings, command.cars.value_or(std::min(rules::default_grid, slots)));
  for (rules::Entrant& entrant : settings.entrants) {
    entrant.skill = command.skill.value_or(entrant.skill);
  }
  return settings;
}

}  // namespace

void sim(const SimCommand& command, Output& output) {
  const track::NamedTrack venue = track::load_track(track::find_track(command.track));
  rules::Race race(venue.track, sim_settings(command, *venue.track, venue.name));
  ai::Field field(race);
  field.set_kind(command.driver);
  std::optional<replay::Recorder> recorder;
  if (!command.replay.empty() || !command.telemetry.empty()) {
    recorder.emplace(race);
  }

  std::vector<rules::Input> inputs(race.racer_count());
  while (!race.over()) {
    field.drive_fillers(race, inputs);
    recorder ? recorder->step(race, inputs) : race.step(inputs);
    if (race.tick() % 600 == 0) {
      output.progress(fmt::format("{:.0f} s of the race are run.", race.seconds()));
    }
  }

  if (recorder) {
    const Bytes file = replay::with_track(std::move(*recorder).finish(race), venue.package);
    if (!command.replay.empty()) {
      write_file(command.replay, file);
    }
    if (!command.telemetry.empty()) {
      write_file(command.telemetry,
                 replay::telemetry_csv(replay::read_replay(file, "The recording")));
    }
  }
  const std::vector<rules::Result> results = rules::results_of(race);
  output.result({{"race_seconds", race.seconds()},
                 {"checksum", rules::checksum(race)},
                 {"results", rules::results_to_json(results)}},
                fmt::format("{}{:.1f} s on {}; checksum {}\n", results_table(results),
                            race.seconds(), venue.track->title, rules::checksum(race)));
}

}  // namespace hairpin::cli
