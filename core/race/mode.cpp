#include "core/race/mode.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::race {
namespace {

std::vector<const Mode*>& known_modes() {
  static std::vector<const Mode*> modes(shipped_modes().begin(), shipped_modes().end());
  return modes;
}

std::vector<std::string_view> names_of(std::span<const Mode* const> modes) {
  std::vector<std::string_view> names(modes.size());
  std::ranges::transform(modes, names.begin(), &Mode::name);
  return names;
}

}  // namespace

bool Mode::concerns(const RaceEvent& event, int racer) const {
  return event.racer == racer ||
         (!is_private(event.kind) && std::ranges::count(private_events, event.kind) == 0);
}

std::span<const Mode* const> all_modes() {
  return known_modes();
}

void add_mode(const Mode& mode) {
  known_modes().push_back(&mode);
}

const Mode& default_mode() {
  return *shipped_modes().front();
}

const Mode* find_mode(std::string_view name) {
  const std::span<const Mode* const> modes = all_modes();
  const auto found = name.empty() ? modes.begin() : std::ranges::find(modes, name, &Mode::name);
  return found == modes.end() ? nullptr : *found;
}

const Mode& mode_named(std::string_view name) {
  if (const Mode* mode = find_mode(name)) {
    return *mode;
  }
  throw Error("This Hairpin has no mode \"{}\", and may need an update. It has: {}.", excerpt(name),
              fmt::join(names_of(all_modes()), ", "));
}

std::vector<const Mode*> modes_for_event(std::string_view event_mode) {
  std::vector<const Mode*> modes;
  std::ranges::copy_if(all_modes(), std::back_inserter(modes),
                       [&](const Mode* mode) { return mode->event_mode() == event_mode; });
  return modes;
}

std::string checked_mode(std::string_view track_name, std::string_view own,
                         std::string_view asked) {
  if (asked.empty() || asked == own) {
    return std::string(own);
  }
  std::vector<std::string_view> names = names_of(modes_for_event(own));
  if (names.empty()) {
    names.push_back(own);
  }
  if (std::ranges::count(names, asked) == 0) {
    throw Error(R"({} is raced in the mode "{}", not "{}".)", track_name,
                fmt::join(names, R"(" or ")"), excerpt(asked));
  }
  return std::string(asked);
}

void check_racer_count(const Mode& mode, int count) {
  if (mode.racers > 0 && count != mode.racers) {
    throw Error("A {} is for {}, not {}.", mode.name, mode.racers, count);
  }
}

std::string car_for(const Mode& mode, const std::string& car) {
  return catalogue::shipped_fleet_of(car) == mode.fleet ? car : std::string(mode.default_car);
}

}  // namespace hairpin::race
