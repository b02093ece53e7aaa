#pragma once

// Model cars that collect coins and power-ups, against the clock.

#include <array>

#include "core/race/mode.hpp"

namespace hairpin::arena {

inline constexpr race::EventKind coin_event = race::mode_event(0);   ///< Its value is the points.
inline constexpr race::EventKind power_event = race::mode_event(1);  ///< Its value is the Power.
inline constexpr std::array private_events{coin_event};

std::unique_ptr<race::Referee> make_referee(race::Race& race);
std::unique_ptr<ai::Drivers> make_drivers(const race::Race& race);
std::unique_ptr<race::ModeState> make_state(const track::Track& track,
                                            const race::Settings& settings);
ai::Guides make_guides(const track::Track& track, const race::Settings& settings,
                       const std::filesystem::path& cache);

inline constexpr race::Mode mode{
    .name = "arena",
    .title = "Arena",
    .fleet = catalogue::Fleet::radio,
    .default_car = "buggy",
    .default_track = "warehouse",
    .has_checkpoints = false,
    .has_weather = false,
    .has_pickups = true,
    .has_upgrades = true,
    .private_events = private_events,
    .new_event = {.goal = track::Goal::score, .seconds = 120, .formation = race::Formation::ring},
    .make_referee = make_referee,
    .make_drivers = make_drivers,
    .make_state = make_state,
    .make_guides = make_guides,
};

}  // namespace hairpin::arena
