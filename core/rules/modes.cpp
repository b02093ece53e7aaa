#include "core/rules/modes.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::rules {

const Mode& mode_named(std::string_view name) {
  std::string names;
  for (const Mode& mode : modes) {
    if (name.empty() || mode.name == name) {
      return mode;
    }
    names += fmt::format("{}{}", names.empty() ? "" : ", ", mode.name);
  }
  throw Error("This Hairpin has no mode \"{}\", and may need an update. It has: {}.", excerpt(name),
              names);
}

void check_racer_count(const Mode& mode, int count) {
  if (mode.racers > 0 && count != mode.racers) {
    throw Error("A {} is for {}, not {}.", mode.name, mode.racers, count);
  }
}

std::string car_for(const Mode& mode, const std::string& car) {
  return sim::shipped_fleet_of(car) == mode.fleet ? car : std::string(mode.default_car);
}

}  // namespace hairpin::rules
