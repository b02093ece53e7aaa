#pragma once

// Cars in open country, through checkpoints in order, by any route.

#include "core/race/mode.hpp"

namespace hairpin::rally {

std::unique_ptr<race::Referee> make_referee(race::Race& race);
std::unique_ptr<ai::Drivers> make_drivers(const race::Race& race);
ai::Guides make_guides(const track::Track& track, const race::Settings& settings,
                       const std::filesystem::path& cache);

inline constexpr race::Mode mode{
    .name = "rally",
    .title = "Rally",
    .default_car = "rally",
    .default_track = "wasteland",
    .reversible = true,
    .make_referee = make_referee,
    .make_drivers = make_drivers,
    .make_guides = make_guides,
};

inline constexpr race::Mode time_trial =
    race::as_time_trial(mode, "rally-time-trial", "Rally time trial");

}  // namespace hairpin::rally
