#include "client/shell/cups.hpp"

#include <nlohmann/json.hpp>

#include "client/shell/set_aside.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::shell {
namespace {

std::filesystem::path cup_records_file() {
  return user_data_folder() / "cups.json";
}

std::string cup_record_key(const std::string& cup, Difficulty difficulty) {
  return fmt::format("{}/{}", cup, difficulty_names.at(static_cast<std::size_t>(difficulty)));
}

/// With no race before it, a reversed grid is drawn by lot.
Round cup_race(std::string track, std::string event, int laps = 1) {
  return {
      std::move(track), std::move(event), {.laps = laps, .grid = competition::GridRule::reverse}};
}

}  // namespace

std::vector<Cup> shipped_cups() {
  return {{"club",
           "Club Cup",
           "gt",
           {cup_race("proving-ground", {}, 3), cup_race("marten-park", {}, 2),
            cup_race("larch-valley", {}, 2)}},
          {"muscle",
           "Muscle Cup",
           "muscle",
           {cup_race("marten-park", {}, 2), cup_race("fallow-fell", {}, 2),
            cup_race("proving-ground", {}, 4), cup_race("larch-valley", {}, 2)}},
          {"rally",
           "Rally Cup",
           "rally",
           {cup_race("wasteland", "lakeside"), cup_race("wasteland", "canyon"),
            cup_race("wasteland", "grand-tour")}},
          {"mountain",
           "Mountain Cup",
           "freeride",
           {cup_race("mountain", "slalom"), cup_race("mountain", "park"),
            cup_race("mountain", "downhill")}}};
}

OfflineSeries series_for(const Cup& cup, const std::string& player, const PracticeOptions& chosen) {
  PracticeOptions options;
  options.difficulty = chosen.difficulty;
  options.paint = chosen.paint;
  return {cup.title, cup.id, player, catalogue::load_car(cup.car), options, cup.rounds};
}

CupRecords::CupRecords() {
  const std::filesystem::path file = cup_records_file();
  if (!std::filesystem::exists(file)) {
    return;
  }
  const std::string text = read_file(file, mebibyte);
  Json parsed;
  try {
    parsed = parse_json(text, file.string());
    places_ = read_cups_file(JsonView(parsed, file.string()));
  } catch (const Error& error) {
    if (parsed.contains("version") && parsed["version"].is_number() &&
        parsed["version"] > cups_file_version) {
      throw;
    }
    notice_ = fmt::format("{} The file was set aside as {}.", error.what(),
                          set_aside(file).filename().string());
  }
}

int CupRecords::best_place(const std::string& cup, Difficulty difficulty) const {
  const auto found = places_.find(cup_record_key(cup, difficulty));
  return found == places_.end() ? 0 : found->second;
}

bool CupRecords::keep_if_best(const std::string& cup, Difficulty difficulty, int place) {
  if (const int best = best_place(cup, difficulty); best > 0 && best <= place) {
    return false;
  }
  places_[cup_record_key(cup, difficulty)] = place;
  std::filesystem::create_directories(user_data_folder());
  write_file(cup_records_file(), cups_file_of(places_));
  return true;
}

}  // namespace hairpin::shell
