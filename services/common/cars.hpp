#pragma once

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/rules/modes.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::services {

/// `name`, or the mode's default if it is empty. Throws Refusal unless that car is shipped for the
/// mode: a name from outside must never be taken for a path.
inline std::string shipped_car(const std::string& name,
                               const rules::Mode& mode = rules::modes.front()) {
  static const std::array fleets{
      sim::shipped_cars(sim::Fleet::road), sim::shipped_cars(sim::Fleet::radio),
      sim::shipped_cars(sim::Fleet::boards), sim::shipped_cars(sim::Fleet::fighters)};
  const std::vector<std::string>& shipped = fleets.at(static_cast<std::size_t>(mode.fleet));
  if (!name.empty() && std::ranges::count(shipped, name) == 0) {
    throw Refusal(Reason::invalid, "There is no car \"{}\"{}. There is: {}.", excerpt(name),
                  mode.on_a_road ? "" : fmt::format(" for the {}", mode.name),
                  fmt::join(shipped, ", "));
  }
  return name.empty() ? std::string(mode.default_car) : name;
}

}  // namespace hairpin::services
