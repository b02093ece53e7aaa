#include "client/shell/saved_replays.hpp"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "client/shell/race_choice.hpp"
#include "core/base/address.hpp"
#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::shell {
namespace {

/// The folder holds one replay, which is named for the lap's time in milliseconds.
std::filesystem::path best_folder(const std::string& track_hash, const catalogue::CarPointer& car) {
  return user_data_folder() / "best-laps" /
         to_hex(digest(track_hash + dump_json(*car->file))).substr(0, 16);
}

std::vector<std::filesystem::path> replays_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
    if (entry.path().extension() == ".replay") {
      files.push_back(entry.path());
    }
  }
  return files;
}

}  // namespace

int first_player(const race::Settings& settings) {
  const auto found = std::ranges::find(settings.entrants, false, &race::Entrant::ai);
  return found == settings.entrants.end() ? 0 : static_cast<int>(found - settings.entrants.begin());
}

void keep_if_best(ByteView replay, const race::Race& race) {
  const race::Settings& settings = race.settings();
  const int player = first_player(settings);
  const catalogue::CarPointer& car = settings.cars[settings.entrants[player].car];
  const int lap_ms = race.standing(player).ranked_lap_ms();
  const auto before = own_best(settings.track_hash, car);
  const bool can_be_a_ghost = time_trial_of(race.mode()) != nullptr;
  if (can_be_a_ghost && lap_ms > 0 && (!before || lap_ms < before->lap_ms)) {
    const auto folder = best_folder(settings.track_hash, car);
    std::filesystem::create_directories(folder);
    write_file(folder / fmt::format("{}.replay", lap_ms), replay);
    if (before) {
      std::filesystem::remove(before->file);
    }
  }
}

std::filesystem::path save_replay(ByteView replay, const race::Race& race) {
  const auto folder = user_data_folder() / "replays";
  std::filesystem::create_directories(folder);
  // A name that came with a replay may hold anything.
  auto file = folder / fmt::format("{:%F-%H%M%S}-{}.replay", fmt::localtime(std::time(nullptr)),
                                   percent_encode(race.settings().track_name).substr(0, 100));
  write_file(file, replay);
  return file;
}

std::vector<SavedReplay> saved_replays() {
  std::vector<SavedReplay> saved;
  for (const std::filesystem::path& file : replays_in(user_data_folder() / "replays")) {
    constexpr std::string_view stamp = "0000-00-00-000000-";
    const std::string name = file.stem();
    const bool dated =
        name.size() > stamp.size() &&
        std::equal(stamp.begin(), stamp.end(), name.begin(), [](char form, unsigned char letter) {
          return form == '0' ? std::isdigit(letter) != 0 : letter == '-';
        });
    const std::string rest = name.substr(dated ? stamp.size() : 0);
    saved.push_back(
        {file,
         dated ? fmt::format("{} {}:{}", name.substr(0, 10), name.substr(11, 2), name.substr(13, 2))
               : "",
         percent_decode(rest).value_or(rest)});
  }
  std::ranges::sort(saved, std::greater(), &SavedReplay::file);
  return saved;
}

std::optional<OwnBest> own_best(const std::string& track_hash, const catalogue::CarPointer& car) {
  std::optional<OwnBest> best;
  for (const std::filesystem::path& file : replays_in(best_folder(track_hash, car))) {
    const std::int64_t lap_ms = parse_integer(file.stem().string()).value_or(0);
    if (lap_ms > 0 && lap_ms < (best ? best->lap_ms : INT32_MAX)) {
      best = {file, static_cast<int>(lap_ms)};
    }
  }
  return best;
}

}  // namespace hairpin::shell
