#include "client/shell/best_laps.hpp"

#include <nlohmann/json.hpp>

#include "client/netcode/ghost.hpp"
#include "client/netcode/lap_file.hpp"
#include "client/shell/saved_replays.hpp"
#include "client/shell/set_aside.hpp"
#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "core/physics/time_step.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::shell {
namespace {

std::filesystem::path best_laps_folder() {
  return user_data_folder() / "best-laps";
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
  if (const auto version = netcode::version_of_lap_file(contents);
      version > netcode::lap_file_version) {
    throw Error(
        "{} has format version {}, but this Hairpin reads up to {}. It is left as it is, so no "
        "best "
        "lap is kept in its place. Update Hairpin.",
        file.string(), version, netcode::lap_file_version);
  }
  try {
    return std::make_shared<const netcode::RecordedLap>(netcode::read_lap_file(contents));
  } catch (const Error& error) {
    print_failure(Error("{} is damaged: {}. It was set aside as {}.", file.string(), error.what(),
                        set_aside(file).filename().string()));
    return nullptr;
  }
}

netcode::BestLaps BestLapStore::load() const {
  netcode::BestLaps laps;
  for (std::size_t conditions = 0; conditions < laps.size(); ++conditions) {
    try {
      laps.at(conditions) = load(static_cast<race::Conditions>(conditions));
    } catch (const std::exception& error) {
      print_failure(error);
    }
  }
  return laps;
}

void BestLapStore::save(const netcode::RecordedLap& lap, race::Conditions conditions) const {
  try {
    if (const netcode::LapPointer kept = load(conditions); !kept || lap.time_ms < kept->time_ms) {
      std::filesystem::create_directories(best_laps_folder());
      write_file(file_for(conditions), netcode::lap_file_of(lap));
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
