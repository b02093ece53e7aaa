#include "core/catalogue/catalogue.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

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

struct Shipped {
  std::vector<CarPointer> cars;
  std::map<std::string, std::string> faults;  ///< By id: why that car's file cannot be used.
};

/// A mistake in one file must not stop races in the other cars, so it is only noted.
Shipped read_shipped() {
  std::multimap<std::string, std::filesystem::path> files;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(content_folder() / "cars")) {
    const std::filesystem::path& path = entry.path();
    if (entry.is_regular_file() && path.extension() == ".json") {
      files.emplace(path.stem().string(), path);
    }
  }
  Shipped found;
  for (const auto& [id, path] : files) {
    try {
      if (files.count(id) > 1) {
        throw Error("{} has the same name as another car's file. Rename it.", path.string());
      }
      found.cars.push_back(read_car(path));
    } catch (const Error& error) {
      found.faults[id] = error.what();
    }
  }
  return found;
}

const Shipped& shipped() {
  static const Shipped read = read_shipped();
  return read;
}

CarPointer find_shipped(std::string Car::*key, std::string_view wanted) {
  const std::span<const CarPointer> cars = shipped_cars();
  const auto found = std::ranges::find(cars, wanted, key);
  return found == cars.end() ? nullptr : *found;
}

}  // namespace

std::span<const CarPointer> shipped_cars() {
  return shipped().cars;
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

std::vector<std::string> shipped_classes() {
  std::vector<std::string> classes;
  for (const CarPointer& car : shipped_cars()) {
    if (!car->car_class.empty() && std::ranges::count(classes, car->car_class) == 0) {
      classes.push_back(car->car_class);
    }
  }
  return classes;
}

std::vector<std::string> shipped_ids_in_class(std::string_view car_class) {
  std::vector<std::string> ids;
  for (const CarPointer& car : shipped_cars()) {
    if (!car_class.empty() && car->car_class == car_class) {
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
  if (const auto fault = shipped().faults.find(id_or_path); fault != shipped().faults.end()) {
    throw Error("{}", fault->second);
  }
  if (std::error_code ignored; !std::filesystem::is_regular_file(id_or_path, ignored)) {
    std::vector<CarPointer> cars = shipped().cars;
    std::ranges::stable_sort(cars, {}, &Car::fleet);
    std::vector<std::string> ids(cars.size());
    std::ranges::transform(cars, ids.begin(), &Car::id);
    throw Error("\"{}\" is neither a car's JSON file nor a shipped car ({}).", id_or_path,
                fmt::join(ids, ", "));
  }
  return read_car(id_or_path);
}

}  // namespace hairpin::catalogue
