#include <nlohmann/json.hpp>

#include "core/ai/field.hpp"
#include "core/ai/learning.hpp"
#include "core/replay/container.hpp"
#include "core/replay/recorder.hpp"
#include "core/replay/telemetry.hpp"
#include "platform/file_writer.hpp"
#include "tools/cli/cars.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/recorded_lap.hpp"

namespace hairpin::cli {
namespace {

/// `model_laps` holds the lap to learn from, if there is one.
race::Settings sim_settings(const SimCommand& command, const track::NamedTrack& venue,
                            std::span<const RecordedLap> model_laps) {
  race::Settings settings =
      race::settings_for(*venue.track, venue.name, command.laps, command.event, command.mode);
  settings.seed = command.seed;
  settings.options.weather = command.weather.value_or(
      model_laps.empty() ? race::Weather::clear
                         : model_laps.front().replay.settings.options.weather);
  settings.options.damage = !command.no_damage;
  settings.options.rubber_banding = command.rubber_banding;
  settings.cars = {load_car(command.car, model_laps, settings.mode)};
  const auto slots = static_cast<int>(venue.track->event(settings.event).grid.size());
  ai::fill_grid(settings, command.cars.value_or(race::usual_grid(settings.traits(), slots)));
  for (race::Entrant& entrant : settings.entrants) {
    entrant.skill = command.skill.value_or(model_laps.empty() ? entrant.skill : 1);
  }
  if (!model_laps.empty() || command.driver != ai::DriverKind::hybrid) {
    venue.track->require_road(model_laps.empty() ? "that kind of driver" : "a driver who learns");
  }
  if (command.pit_lap && !venue.track->road.pit_lane()) {
    throw Error("{} has no pit lane.", venue.name);
  }
  if (command.pit_lap.value_or(0) >= settings.laps) {
    throw Error("--pit-lap must come before the last lap, which is lap {}.", settings.laps);
  }
  return settings;
}

ai::Guides sim_guides(const race::Race& race, std::span<const RecordedLap> model_laps) {
  ai::Guides guides = ai::make_guides(race.track(), race.settings(), ai::user_line_cache());
  for (const RecordedLap& model_lap : model_laps) {
    std::vector<ai::Trace> lap;
    lap.reserve(model_lap.lap.samples.size());
    for (const replay::Sample& sample : model_lap.lap.samples) {
      lap.push_back({sample.position, sample.speed});
    }
    const car::Settings& car = wheeled_settings(race.settings().car_of(0));
    const ai::Lines lines = ai::lines_for(race.track().road, car.size.y, ai::user_line_cache());
    for (auto& guide : guides) {
      guide = std::make_shared<const ai::Guide>(
          ai::learn_guide(race.track().road, car, lines, guide->grip(), lap));
    }
  }
  return guides;
}

/// Calls each car into the pits when it passes the first gate of the chosen lap.
void call_in(const race::Race& race, std::span<const race::RaceEvent> events, int lap,
             ai::Field& field) {
  for (const race::RaceEvent& event : events) {
    const race::Progress& progress = race.standing(event.racer).progress;
    if (event.kind == race::EventKind::gate &&
        progress.gates_passed == (lap - 1) * race.course().gates_per_lap() + 1) {
      field.call_in(event.racer);
    }
  }
}

}  // namespace

void sim(const SimCommand& command, Output& output) {
  std::vector<RecordedLap> model_laps;
  if (!command.learn_from.empty()) {
    if (command.driver == ai::DriverKind::sensor) {
      throw Error("The sensor driver keeps no line, so it cannot learn one.");
    }
    model_laps.push_back(load_lap(command.learn_from));
  }
  const track::NamedTrack venue =
      load_venue(command.track.empty() && model_laps.empty() && !command.mode.empty()
                     ? std::string(race::mode_named(command.mode).default_track)
                     : command.track,
                 model_laps);
  race::Race race(venue.track, sim_settings(command, venue, model_laps));
  ai::Field field(race, sim_guides(race, model_laps));
  field.set_kind(command.driver);
  std::optional<replay::Recorder> recorder;
  if (!command.replay.empty() || !command.telemetry.empty()) {
    recorder.emplace(race);
  }

  std::vector<race::Input> inputs(race.racer_count());
  while (!race.over()) {
    field.drive_fillers(race, inputs);
    const auto events = recorder ? recorder->step(race, inputs) : race.step(inputs);
    if (command.pit_lap) {
      call_in(race, events, *command.pit_lap, field);
    }
    if (race.tick() % 600 == 0) {
      output.progress(fmt::format("{:.0f} s of the race are run.", race.seconds()));
    }
  }

  if (recorder) {
    Bytes file = replay::with_track(std::move(*recorder).finish(race), venue.package);
    if (!command.replay.empty()) {
      write_file(command.replay, file);
    }
    if (!command.telemetry.empty()) {
      FileWriter telemetry(command.telemetry);
      replay::export_telemetry(replay::read_replay(std::move(file), "The recording"),
                               [&](std::string_view rows) { telemetry.append(rows); });
      telemetry.commit();
    }
  }
  const std::vector<race::Result> results = race::results_of(race);
  output.result({{"race_seconds", race.seconds()},
                 {"checksum", race::checksum(race)},
                 {"results", race::results_to_json(results)}},
                fmt::format("{}{:.1f} s on {}; checksum {}\n", results_table(results),
                            race.seconds(), venue.track->title, race::checksum(race)));
}

}  // namespace hairpin::cli
