#pragma once

// One against one, with swords, in rounds.

#include "core/race/mode.hpp"

namespace hairpin::duel {

/// Its racer struck. Its value is the harm, times `limbs_kept`, plus the Limb.
inline constexpr race::EventKind hit_event = race::mode_event(4);
inline constexpr int limbs_kept = 8;

/// Its racer parried. Its value is the other blade's speed, in cm/s.
inline constexpr race::EventKind parry_event = race::mode_event(5);

/// Its value is the round's number.
inline constexpr race::EventKind round_won_event = race::mode_event(6);

std::unique_ptr<race::Referee> make_referee(race::Race& race);
std::unique_ptr<ai::Drivers> make_drivers(const race::Race& race);
std::unique_ptr<race::ModeState> make_state(const track::Track& track,
                                            const race::Settings& settings);

inline constexpr race::Mode mode{
    .name = "duel",
    .title = "Duel",
    .fleet = catalogue::Fleet::fighters,
    .default_car = "knight",
    .default_track = "courtyard",
    .has_checkpoints = false,
    .racers = 2,
    .has_leaderboard = false,
    .has_weather = false,
    .has_damage = false,
    .has_combat = true,
    .is_close_quarters = true,
    .new_event = {.goal = track::Goal::score,
                  .seconds = 60,
                  .formation = race::Formation::face_to_face},
    .make_referee = make_referee,
    .make_drivers = make_drivers,
    .make_state = make_state,
};

}  // namespace hairpin::duel
