#pragma once

// Laps of a road, with pit stops, flags and penalties.

#include "core/ai/road_drivers.hpp"
#include "core/race/mode.hpp"

namespace hairpin::circuit {

std::unique_ptr<race::Referee> make_referee(race::Race& race);

inline constexpr race::Mode mode{
    .name = "circuit",
    .title = "Race",
    .also_accepts = catalogue::Fleet::radio,
    .default_track = "proving-ground",
    .on_a_road = true,
    .reversible = true,
    .make_referee = make_referee,
    .make_drivers = ai::make_road_drivers,
    .make_guides = ai::make_road_guides,
};

/// The same laps with no AI and no contact, in which places go by the best lap.
inline constexpr race::Mode time_trial = [] {
  race::Mode trial = mode;
  trial.name = "time-trial";
  trial.title = "Time trial";
  trial.borrows_events_of = mode.name;
  trial.against_the_clock = true;
  return trial;
}();

}  // namespace hairpin::circuit
