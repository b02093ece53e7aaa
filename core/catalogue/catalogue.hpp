#pragma once

// The cars that are shipped: every JSON file under content/cars, read once.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/catalogue/car.hpp"

namespace hairpin::catalogue {

inline constexpr std::string_view default_car = "gt";

/// In order of id. A car whose file has a mistake is left out, and `load_car` says what it is.
std::span<const CarPointer> shipped_cars();

std::vector<std::string> shipped_ids(Fleet fleet = Fleet::road);

/// The classes of the shipped road cars, in order of their first car's id.
std::vector<std::string> shipped_classes();

/// Empty if there is no such class.
std::vector<std::string> shipped_ids_in_class(std::string_view car_class);

/// Null if no shipped car has this id. The id is never taken for a path, so it may come from a
/// stranger.
CarPointer shipped_car(std::string_view id);

/// Null if no shipped car has this content.
CarPointer shipped_car_with_hash(std::string_view hash);

/// Empty if no shipped car has this id.
std::optional<Fleet> shipped_fleet_of(std::string_view id);

/// A shipped car by its id, or any car by the path of its file. Throws Error, listing the shipped
/// cars, if it is neither.
CarPointer load_car(const std::string& id_or_path);

}  // namespace hairpin::catalogue
