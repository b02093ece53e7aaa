// Records and verifies replays with nothing but the core, so that it is quick to build for another
// processor or compiler.

#include <iostream>
#include <set>

#include "core/ai/field.hpp"
#include "core/physics/time_step.hpp"
#include "core/replay/recorder.hpp"
#include "core/replay/verify.hpp"
#include "core/track/track_folder.hpp"
#include "platform/files.hpp"

namespace hairpin::test {
namespace {

constexpr int most_racers = 4;

Bytes recording_of(const race::Mode& mode, const track::NamedTrack& venue,
                   const track::Event& event) {
  race::Settings settings =
      race::settings_for(*venue.track, venue.name, 1, event.name, std::string(mode.name));
  settings.seed = 1;
  settings.options.weather = mode.has_weather ? race::Weather::showers : race::Weather::clear;
  settings.cars = {catalogue::load_car(std::string(mode.default_car))};
  ai::fill_grid(settings,
                std::min(race::usual_grid(mode, static_cast<int>(event.grid.size())), most_racers));
  race::Race race(venue.track, settings);
  ai::Field field(race);
  replay::Recorder recorder(race);
  std::vector<race::Input> inputs(race.racer_count());
  while (!race.over()) {
    field.drive_fillers(race, inputs);
    recorder.step(race, inputs);
  }
  return std::move(recorder).finish(race);
}

/// One race of each mode for each goal that its default track has. The track is left out.
/// A replay that is there already is kept, so that changed physics cannot pass as the same version.
void record(const std::filesystem::path& parent) {
  const auto folder = parent / fmt::format("physics-{}", physics::version);
  std::filesystem::create_directories(folder);
  for (const race::Mode* mode : race::all_modes()) {
    const auto venue = track::load_track(track::find_track(std::string(mode->default_track)));
    std::set<track::Goal> goals{track::Goal::none};
    for (const track::Event& event : venue.track->events) {
      const auto file = folder / fmt::format("{}.{}.replay", mode->name, event.name);
      if (event.mode == mode->event_mode() &&
          (!mode->against_the_clock || event.goal == track::Goal::time) &&
          goals.insert(event.goal).second && !std::filesystem::exists(file)) {
        write_file(file, recording_of(*mode, venue, event));
        std::cout << "Recorded " << file.string() << '\n';
      }
    }
  }
}

bool is_verified(const std::filesystem::path& file) {
  replay::Replay replay = replay::open_replay(file);
  if (!replay.track_chunk) {
    const auto venue = track::load_track(track::find_track(replay.settings.track_name));
    replay = replay::read_replay(replay::with_track(read_file(file), venue.package), file.string());
  }
  const replay::Verdict verdict = replay::verify(replay);
  std::cout << fmt::format("{}: {} {}\n", file.filename().string(), name_of(verdict.outcome),
                           verdict.reason);
  return verdict.outcome == replay::Outcome::verified;
}

int run(const std::vector<std::string>& words) {
  if (words.size() == 2 && words[0] == "record") {
    record(words[1]);
    return 0;
  }
  if (words.size() < 2 || words[0] != "verify") {
    throw Error("Usage: race_prover record FOLDER, or race_prover verify REPLAY...");
  }
  return std::count_if(words.begin() + 1, words.end(), is_verified) + 1 == std::ssize(words) ? 0
                                                                                             : 1;
}

}  // namespace
}  // namespace hairpin::test

int main(int count, char** words) {
  try {
    return hairpin::test::run({words + 1, words + count});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
