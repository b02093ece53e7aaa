#pragma once

// Tag, with model cars. One racer is "it" until they catch another, and everyone else gets a point
// each second. The mode is not shipped: it shows that a new mode needs no change outside its
// folder.

#include "core/race/mode.hpp"

namespace hairpin::tag {

std::unique_ptr<race::Referee> make_referee(race::Race& race);
std::unique_ptr<ai::Drivers> make_drivers(const race::Race& race);
std::unique_ptr<race::ModeState> make_state(const track::Track& track,
                                            const race::Settings& settings);

inline constexpr race::Mode mode{
    .name = "tag",
    .title = "Tag",
    .fleet = catalogue::Fleet::radio,
    .default_car = "buggy",
    .default_track = "playground",
    .has_checkpoints = false,
    .has_weather = false,
    .has_damage = false,
    .make_referee = make_referee,
    .make_drivers = make_drivers,
    .make_state = make_state,
};

}  // namespace hairpin::tag
