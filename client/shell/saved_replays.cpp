#include "client/shell/saved_replays.hpp"

#include <fmt/chrono.h>

#include "core/base/address.hpp"
#include "core/base/text.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::shell {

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

int first_player(const race::Settings& settings) {
  const auto found = std::ranges::find(settings.entrants, false, &race::Entrant::ai);
  return found == settings.entrants.end() ? 0 : static_cast<int>(found - settings.entrants.begin());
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

}  // namespace hairpin::shell
