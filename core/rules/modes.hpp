#pragma once

// What can be known of each mode without running it. Its rules are its Referee.

#include "core/sim/car_settings.hpp"

namespace hairpin::rules {

inline constexpr std::string_view circuit_mode = "circuit";
/// On any track for the circuit mode: no AI and no contact, and places go by the best lap.
inline constexpr std::string_view time_trial_mode = "time-trial";
inline constexpr std::string_view rally_mode = "rally";
inline constexpr std::string_view arena_mode = "arena";
inline constexpr std::string_view slope_mode = "slope";
inline constexpr std::string_view duel_mode = "duel";

struct Mode {
  std::string_view name;
  std::string_view title;
  bool on_a_road;
  sim::Fleet fleet;
  std::string_view default_car;
  std::string_view default_track;
  int racers = 0;  ///< How many it must have, or 0 for any number.
};

inline constexpr std::array<Mode, 6> modes{{
    {circuit_mode, "Race", true, sim::Fleet::road, sim::default_car, "proving-ground"},
    {time_trial_mode, "Time trial", true, sim::Fleet::road, sim::default_car, "proving-ground"},
    {rally_mode, "Rally", false, sim::Fleet::road, "rally", "wasteland"},
    {arena_mode, "Arena", false, sim::Fleet::radio, "buggy", "warehouse"},
    {slope_mode, "Slope", false, sim::Fleet::boards, "freeride", "mountain"},
    {duel_mode, "Duel", false, sim::Fleet::fighters, "knight", "courtyard", 2},
}};

/// An empty name means the circuit mode. Throws Error if there is no such mode.
const Mode& mode_named(std::string_view name);

/// Throws Error if the mode cannot be played by this many.
void check_racer_count(const Mode& mode, int count);

/// `car` if it is shipped for this mode, and else the mode's default.
std::string car_for(const Mode& mode, const std::string& car);

}  // namespace hairpin::rules
