#pragma once

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/sim/car_settings.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::services {

/// `name`, or the default car's if it is empty. Throws Refusal unless that car is shipped: a name
/// from outside must never be taken for a path.
inline std::string shipped_car(const std::string& name) {
  static const std::vector<std::string> shipped = sim::shipped_cars();
  if (!name.empty() && std::ranges::count(shipped, name) == 0) {
    throw Refusal(Reason::invalid, "There is no car \"{}\". There is: {}.", excerpt(name),
                  fmt::join(shipped, ", "));
  }
  return name.empty() ? std::string(sim::default_car) : name;
}

}  // namespace hairpin::services
