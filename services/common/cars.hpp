#pragma once

#include <string>

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/catalogue/catalogue.hpp"
#include "core/race/mode.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::services {

/// The shipped car with this id, or the mode's default if the id is empty. Throws Refusal unless
/// the car is in the mode's fleet.
inline catalogue::CarPointer checked_car(const std::string& id, const race::Mode& mode) {
  catalogue::CarPointer car = catalogue::shipped_car(id.empty() ? mode.default_car : id);
  if (!car || car->fleet != mode.fleet) {
    throw Refusal(Reason::invalid, "There is no car \"{}\"{}. There is: {}.", excerpt(id),
                  mode.on_a_road ? "" : fmt::format(" for the {}", mode.name),
                  fmt::join(catalogue::shipped_ids(mode.fleet), ", "));
  }
  return car;
}

}  // namespace hairpin::services
