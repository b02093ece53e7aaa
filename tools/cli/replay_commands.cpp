#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/replay/classified.hpp"
#include "core/replay/telemetry.hpp"
#include "core/replay/verify.hpp"
#include "tools/cli/commands.hpp"

namespace hairpin::cli {
namespace {

/// Finds any damage first, so that a command does not fail with half of its answer printed.
replay::Replay load_replay(const std::filesystem::path& file) {
  replay::Replay replay = replay::open_replay(file);
  replay.check_intact();
  return replay;
}

}  // namespace

void replay_verify(const std::filesystem::path& file, Output& output) {
  replay::Verdict verdict;
  try {
    verdict = replay::verify(load_replay(file));
  } catch (const Error& unreadable) {
    verdict = {replay::Outcome::cannot_check, unreadable.what()};
  }
  const bool verified = verdict.outcome == replay::Outcome::verified;
  output.result({{"verified", verified},
                 {"outcome", replay::name_of(verdict.outcome)},
                 {"reason", verdict.reason}},
                verified ? "Verified: run again, the race is the same to the bit.\n" : "");
  if (!verified) {
    throw Error("Not verified. {}", verdict.reason);
  }
}

void replay_info(const std::filesystem::path& file, Output& output) {
  const replay::Replay replay = load_replay(file);
  const race::Settings& settings = replay.settings;
  const std::vector<race::Result> results = replay::classified_results(replay);
  Json cars = Json::array();
  std::string car_lines;
  for (const catalogue::CarPointer& car : settings.cars) {
    cars.push_back({{"name", car->id}, {"hash", car->hash}});
    const catalogue::CarPointer shipped = catalogue::shipped_car(car->id);
    car_lines += fmt::format(
        "Car: {}, {}, hash {}\n", excerpt(car->id),
        shipped && shipped->hash == car->hash ? "as shipped" : "not as shipped", car->hash);
  }
  output.result(
      {{"track", settings.track_name},
       {"track_hash", settings.track_hash},
       {"mode", settings.mode},
       {"laps", settings.laps},
       {"session", name_of(settings.session.kind)},
       {"cars", cars},
       {"physics_version", replay.physics_version},
       {"results", race::results_to_json(results)}},
      fmt::format("Track: {}, mode: {}, laps: {}, physics version: {}\n{}{}", settings.track_name,
                  settings.mode, settings.laps, replay.physics_version, car_lines,
                  replay.results ? results_table(results) : "The recording was cut short.\n"));
}

void replay_export(const std::filesystem::path& file, Output& output) {
  const replay::Replay replay = load_replay(file);
  output.long_result("csv",
                     [&](const Output::Write& write) { replay::export_telemetry(replay, write); });
}

}  // namespace hairpin::cli
