#pragma once

#include "tests/support/races.hpp"

namespace hairpin::test {

using Relief = std::function<float(Vec2)>;

/// Open country, `side` metres square about the origin, all of its splat map's green layer. Its one
/// event is two minutes of `mode`, from the origin eastward; `patch` is JSON to merge into its
/// file.
track::TrackFiles country_files(const std::string& mode, const std::string& patch = "{}",
                                const Relief& relief = {}, float side = 600, float cell = 4);
TrackPointer country(const std::string& mode, const std::string& patch = "{}",
                     const Relief& relief = {}, float side = 600, float cell = 4);

/// As `settings_on`, for one of a track's events. With no `car`, the mode's own.
race::Settings settings_in(const track::Track& track, const std::string& event, int players,
                           int fillers = 0, const std::string& car = {});

/// A race in open country, for players alone, whose countdown has been run.
struct CountryRace : GreenRace {
  explicit CountryRace(const TrackPointer& track, int players = 1)
      : GreenRace(track, settings_in(*track, {}, players)) {}
  CountryRace(const TrackPointer& track, const race::Settings& settings)
      : GreenRace(track, settings) {}

  void place(int racer, Vec2 at, float heading = 0, float speed = 0);
};

int count_of(std::span<const race::RaceEvent> events, race::EventKind kind);

}  // namespace hairpin::test
