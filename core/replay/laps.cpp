#include "core/replay/laps.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"

namespace hairpin::replay {

std::vector<Lap> laps_of(const Replay& replay, int racer) {
  using race::EventKind;
  std::vector<std::pair<int, Sample>> samples;  // By tick.
  std::vector<race::RaceEvent> events;
  for (const Segment& segment : replay.segments) {
    const Motion motion = replay.motion(segment);
    for (const Frame& frame : motion.frames) {
      samples.emplace_back(frame.tick, frame.racers[racer]);
    }
    std::ranges::copy_if(motion.events, std::back_inserter(events),
                         [&](const race::RaceEvent& event) { return event.racer == racer; });
  }

  std::vector<Lap> laps;
  bool unbroken = true;
  std::size_t first = 0;
  std::int64_t began = replay.green_tick;
  double seconds_before = 0;
  for (const race::RaceEvent& event : events) {
    unbroken = unbroken && !breaks_lap(event.kind);
    if (event.kind != EventKind::lap || laps.size() == race::max_laps) {
      continue;
    }
    Lap& lap = laps.emplace_back(
        Lap{static_cast<int>(laps.size()) + 1, event.value, std::exchange(unbroken, true), {}});
    while (first < samples.size() && samples[first].first < began - lap_overlap_ticks) {
      ++first;
    }
    if (first < samples.size()) {
      lap.first_sample_at = replay.seconds_at(samples[first].first) - seconds_before;
    }
    seconds_before += event.value / 1000.0;
    began = event.tick;
    for (std::size_t i = first; i < samples.size() && samples[i].first <= began + lap_overlap_ticks;
         ++i) {
      lap.samples.push_back(samples[i].second);
    }
  }
  return laps;
}

int find_racer(const Replay& replay, std::string_view name_or_place) {
  const std::vector<race::Entrant>& entrants = replay.settings.entrants;
  std::vector<int> named;
  std::vector<std::string> listed;
  for (const race::EntrantId id : replay.settings.grid) {
    const int racer = replay.settings.racer_of(id);
    if (lower_case(entrants[racer].name) == lower_case(trimmed(name_or_place))) {
      named.push_back(racer);
    }
    listed.push_back(fmt::format("{} {}", listed.size() + 1, excerpt(entrants[racer].name)));
  }
  const std::int64_t place = parse_integer(name_or_place).value_or(0);
  if (named.size() == 1) {
    return named.front();
  }
  if (place >= 1 && place <= std::ssize(entrants)) {
    return replay.settings.racer_of(replay.settings.grid[place - 1]);
  }
  throw Error("The replay has {} racer \"{}\". Give a name or a place on the grid: {}.",
              named.empty() ? "no" : "more than one", excerpt(name_or_place),
              fmt::join(listed, ", "));
}

}  // namespace hairpin::replay
