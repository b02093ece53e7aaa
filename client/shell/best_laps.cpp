#include "client/shell/best_laps.hpp"

#include <nlohmann/json.hpp>

#include "client/netcode/ghost.hpp"
#include "client/shell/saved_replays.hpp"
#include "client/shell/set_aside.hpp"
#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "core/physics/time_step.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::shell {
namespace {

/// After it come the digest of the rest, and the lap.
constexpr std::string_view lap_file_start = "Hairpin lap 1\n";

std::filesystem::path best_laps_folder() {
  return user_data_folder() / "best-laps";
}

netcode::RecordedLap read_best_lap(ByteView contents) {
  ByteReader read(contents);
  if (read.take(lap_file_start.size()) != lap_file_start) {
    throw Error("it is not a lap that this release can read");
  }
  if (const ByteView sum = read.take(digest({}).size()); sum != digest(read.rest())) {
    throw Error("its checksum is wrong");
  }
  auto lap = from_bytes<netcode::RecordedLap>(read.rest());
  if (lap.time_ms <= 0 || lap.marks.empty() ||
      !std::ranges::is_sorted(lap.marks, {}, &netcode::LapMark::seconds) ||
      !std::ranges::is_sorted(lap.marks, {}, &netcode::LapMark::metres)) {
    throw Error("it holds an impossible lap");
  }
  return lap;
}

void print_failure(const std::exception& error) {
  std::fputs(fmt::format("{}\n", error.what()).c_str(), stderr);
}

}  // namespace

BestLapStore::BestLapStore(const race::Settings& settings, int racer)
    : track_hash_(settings.track_hash),
      event_(settings.event),
      car_(settings.cars[settings.entrants[racer].car]) {}

std::filesystem::path BestLapStore::file_for(race::Conditions conditions) const {
  const std::string key =
      to_hex(digest(to_bytes(track_hash_, event_, car_->hash, physics::version))).substr(0, 16);
  return best_laps_folder() / fmt::format("{}-{}.lap", key, name_of(conditions));
}

netcode::LapPointer BestLapStore::load(race::Conditions conditions) const {
  const std::filesystem::path file = file_for(conditions);
  if (!std::filesystem::exists(file)) {
    return nullptr;
  }
  const std::string contents = read_file(file);
  try {
    return std::make_shared<const netcode::RecordedLap>(read_best_lap(contents));
  } catch (const Error& error) {
    print_failure(Error("{} is damaged: {}. It was set aside as {}.", file.string(), error.what(),
                        set_aside(file).filename().string()));
    return nullptr;
  }
}

netcode::BestLaps BestLapStore::load() const {
  try {
    return {load(race::Conditions::dry), load(race::Conditions::wet)};
  } catch (const std::exception& error) {
    print_failure(error);
    return {};
  }
}

void BestLapStore::save(const netcode::RecordedLap& lap, race::Conditions conditions) const {
  try {
    if (const netcode::LapPointer kept = load(conditions); !kept || lap.time_ms < kept->time_ms) {
      const Bytes bytes = to_bytes(lap);
      std::filesystem::create_directories(best_laps_folder());
      write_file(file_for(conditions), std::string(lap_file_start) + digest(bytes) + bytes);
    }
  } catch (const std::exception& error) {
    print_failure(error);
  }
}

void BestLapStore::import_from_replay() const {
  if (load() != netcode::BestLaps()) {
    return;
  }
  // The folder's replay is named for the lap's time in milliseconds.
  for (const std::filesystem::path& file :
       replays_in(best_laps_folder() /
                  to_hex(digest(track_hash_ + dump_json(*car_->file))).substr(0, 16))) {
    try {
      const auto player = std::make_shared<netcode::ReplayPlayer>(replay::open_replay(file));
      const auto lap_ms = static_cast<double>(parse_integer(file.stem().string()).value_or(0));
      const netcode::Ghost ghost(player, first_player(player->settings()), lap_ms / 1000);
      if (player->settings().event == event_ && ghost.conditions()) {
        save(*ghost.lap(), *ghost.conditions());
      }
    } catch (const Error& error) {
      print_failure(error);
    }
  }
}

}  // namespace hairpin::shell
