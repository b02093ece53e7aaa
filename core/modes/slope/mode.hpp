#pragma once

// Snowboards, down through gates or over jumps for points.

#include <array>

#include "core/race/mode.hpp"

namespace hairpin::slope {

/// Its value is the points, times `trick_turns_kept`, plus the half turns.
inline constexpr race::EventKind trick_event = race::mode_event(2);
inline constexpr int trick_turns_kept = 32;

inline constexpr race::EventKind fall_event = race::mode_event(3);
inline constexpr std::array private_events{trick_event, fall_event};

std::unique_ptr<race::Referee> make_referee(race::Race& race);
std::unique_ptr<ai::Drivers> make_drivers(const race::Race& race);
ai::Guides make_guides(const track::Track& track, const race::Settings& settings,
                       const std::filesystem::path& cache);

inline constexpr race::Mode mode{
    .name = "slope",
    .title = "Slope",
    .fleet = catalogue::Fleet::snowboards,
    .default_car = "freeride",
    .default_track = "mountain",
    .runs_downhill = true,
    .has_damage = false,
    .has_tricks = true,
    .private_events = private_events,
    .new_event = {.row_spacing = 2.2F, .column_spacing = 1.6F, .checkpoint_radius = 8},
    .make_referee = make_referee,
    .make_drivers = make_drivers,
    .make_guides = make_guides,
};

inline constexpr race::Mode time_trial =
    race::as_time_trial(mode, "slope-time-trial", "Slope time trial");

}  // namespace hairpin::slope
