#include "core/catalogue/catalogue.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace hairpin::catalogue {
namespace {

CarPointer read_car(const std::filesystem::path& path) {
  return parse_car(path.stem().string(),
                   parse_json(decode_text(read_file(path, mebibyte)), path.string()));
}

std::vector<CarPointer> read_shipped_cars() {
  std::vector<CarPointer> cars;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(content_folder() / "cars")) {
    const std::filesystem::path& path = entry.path();
    if (entry.is_regular_file() && path.extension() == ".json" &&
        !path.filename().string().starts_with('.')) {
      cars.push_back(read_car(path));
    }
  }
  std::ranges::sort(cars, {}, &Car::id);
  if (const auto twin = std::ranges::adjacent_find(cars, {}, &Car::id); twin != cars.end()) {
    throw Error("Two files under {} are named {}.json. Rename one of them.",
                (content_folder() / "cars").string(), (*twin)->id);
  }
  return cars;
}

CarPointer find_shipped(std::string Car::*key, std::string_view wanted) {
  const std::span<const CarPointer> cars = shipped_cars();
  const auto found = std::ranges::find(cars, wanted, key);
  return found == cars.end() ? nullptr : *found;
}

}  // namespace

std::span<const CarPointer> shipped_cars() {
  static const std::vector<CarPointer> cars = read_shipped_cars();
  return cars;
}

std::vector<std::string> shipped_ids(Fleet fleet) {
  std::vector<std::string> ids;
  for (const CarPointer& car : shipped_cars()) {
    if (car->fleet == fleet) {
      ids.push_back(car->id);
    }
  }
  return ids;
}

CarPointer shipped_car(std::string_view id) {
  return find_shipped(&Car::id, id);
}

CarPointer shipped_car_with_hash(std::string_view hash) {
  return find_shipped(&Car::hash, hash);
}

std::optional<Fleet> shipped_fleet_of(std::string_view id) {
  const CarPointer car = shipped_car(id);
  return car ? std::optional(car->fleet) : std::nullopt;
}

CarPointer load_car(const std::string& id_or_path) {
  if (CarPointer car = shipped_car(id_or_path)) {
    return car;
  }
  if (std::error_code ignored; !std::filesystem::is_regular_file(id_or_path, ignored)) {
    throw Error(
        "\"{}\" is neither a car's JSON file nor a shipped car ({}). The arena has {}, and the "
        "slope {}.",
        id_or_path, fmt::join(shipped_ids(), ", "), fmt::join(shipped_ids(Fleet::radio), ", "),
        fmt::join(shipped_ids(Fleet::snowboards), ", "));
  }
  return read_car(id_or_path);
}

}  // namespace hairpin::catalogue
