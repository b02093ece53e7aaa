#pragma once

// Laps of a road, with pit stops, flags, incidents and penalties.

#include "core/ai/road_drivers.hpp"
#include "core/race/mode.hpp"

namespace hairpin::circuit {

std::unique_ptr<race::Referee> make_referee(race::Race& race);
std::unique_ptr<race::ModeState> make_state(const track::Track& track,
                                            const race::Settings& settings);

inline constexpr race::Mode mode{
    .name = "circuit",
    .title = "Race",
    .also_accepts = catalogue::Fleet::radio,
    .default_track = "proving-ground",
    .on_a_road = true,
    .reversible = true,
    .make_referee = make_referee,
    .make_drivers = ai::make_road_drivers,
    .make_state = make_state,
    .make_guides = ai::make_road_guides,
};

inline constexpr race::Mode time_trial = race::as_time_trial(mode, "time-trial", "Time trial");

}  // namespace hairpin::circuit
