#include "core/replay/laps.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"

namespace hairpin::replay {

std::optional<Lap> read_lap(const Replay& replay, int racer, int number) {
  const auto& laps = replay.index.laps;
  if (racer < 0 || racer >= std::ssize(laps) || number < 1 || number > std::ssize(laps[racer])) {
    return std::nullopt;
  }
  const LapEnd& end = laps[racer][number - 1];
  const double seconds_before = end.start_ms / 1000.0;
  const std::int64_t began =
      replay.green_tick + std::llround(std::ceil(seconds_before * replay.ticks_per_second));
  Lap lap{number, end.time_ms, end.unbroken, {}};
  replay.for_each_frame(began - lap_overlap_ticks, std::int64_t{end.tick} + lap_overlap_ticks,
                        [&](const Frame& frame) {
                          if (lap.samples.empty()) {
                            lap.first_sample_at = replay.seconds_at(frame.tick) - seconds_before;
                          }
                          lap.samples.push_back(frame.racers[racer]);
                        });
  return lap;
}

int find_racer(const Replay& replay, std::string_view name_or_place) {
  const std::vector<race::Entrant>& entrants = replay.settings.entrants;
  std::vector<int> named;
  std::vector<std::string> listed;
  for (const race::EntrantId id : replay.settings.grid) {
    const int racer = replay.settings.racer_of(id);
    if (entrants[racer].vacant) {
      break;
    }
    if (lower_case(entrants[racer].name) == lower_case(trimmed(name_or_place))) {
      named.push_back(racer);
    }
    listed.push_back(fmt::format("{} {}", listed.size() + 1, excerpt(entrants[racer].name)));
  }
  const std::int64_t place = parse_integer(name_or_place).value_or(0);
  if (named.size() == 1) {
    return named.front();
  }
  if (place >= 1 && place <= std::ssize(listed)) {
    return replay.settings.racer_of(replay.settings.grid[place - 1]);
  }
  throw Error("The replay has {} racer \"{}\". Give a name or a place on the grid: {}.",
              named.empty() ? "no" : "more than one", excerpt(name_or_place),
              fmt::join(listed, ", "));
}

}  // namespace hairpin::replay
