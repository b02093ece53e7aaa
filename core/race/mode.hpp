#pragma once

// What the rest of the game may know of a mode. Code outside a mode's folder asks these traits, and
// never compares the mode's name.

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/catalogue/catalogue.hpp"
#include "core/race/event_template.hpp"
#include "core/race/race_event.hpp"
#include "core/track/track.hpp"

namespace hairpin::ai {
class Drivers;
class Guide;
using Guides = std::vector<std::shared_ptr<const Guide>>;
}  // namespace hairpin::ai

namespace hairpin::race {

class ModeState;
class Race;
class Referee;
struct Settings;

struct Mode {
  std::string_view name;  ///< As commands, routes and files spell it.
  std::string_view title;

  /// Set if the mode has no events of its own, and is run on those of the mode with this name.
  std::string_view borrows_events_of = {};

  // What it is played with, and where.
  catalogue::Fleet fleet = catalogue::Fleet::road;
  std::optional<catalogue::Fleet> also_accepts = {};  ///< Allowed if asked for, but not offered.
  std::string_view default_car = catalogue::default_car;
  std::string_view default_track;
  bool on_a_road = false;       ///< Otherwise it is played in open country.
  bool has_checkpoints = true;  ///< Its events may have a course to follow.
  bool reversible = false;      ///< That course can be driven the other way.
  bool runs_downhill = false;   ///< Racers slide down a mountain, and pass through each other.
  int racers = 0;               ///< How many it must have, or 0 for any number.

  // What its races are like.
  bool against_the_clock = false;  ///< It has no AI, and see `Settings::against_the_clock`.
  bool has_leaderboard = true;     ///< Otherwise it leaves no time or score, and only ratings rank.
  bool has_weather = true;         ///< Menus offer a choice of weather.
  bool has_damage = true;          ///< Hits do damage, if the race's options allow.
  bool has_pickups = false;        ///< Racers collect the track's coins and power-ups.
  bool has_upgrades = false;       ///< What a player has bought in the shop applies.
  bool has_tricks = false;  ///< Jumps earn points, so an event can be scored without a course.
  bool has_combat = false;  ///< Racers win by striking one another.

  /// Its state changes too quickly to foresee or to sample. A client shows rivals as they were a
  /// moment ago, and a replay records the state at every tick.
  bool is_close_quarters = false;

  /// Those of its own events that only their racer is told of.
  std::span<const EventKind> private_events = {};

  EventTemplate new_event = {};

  // Its parts.
  std::unique_ptr<Referee> (*make_referee)(Race& race) = nullptr;
  std::unique_ptr<ai::Drivers> (*make_drivers)(const Race& race) = nullptr;

  /// The state that the mode adds to a race as it begins. Null if it adds none.
  std::unique_ptr<ModeState> (*make_state)(const track::Track& track,
                                           const Settings& settings) = nullptr;

  /// What its AI learns of the track beforehand: see `ai::make_guides`. Null if it needs nothing.
  ai::Guides (*make_guides)(const track::Track& track, const Settings& settings,
                            const std::filesystem::path& cache) = nullptr;

  /// The mode that a track's event must name to be run in this one.
  std::string_view event_mode() const {
    return borrows_events_of.empty() ? name : borrows_events_of;
  }

  /// Whether its events are courses of checkpoints in open country.
  bool has_country_courses() const { return !on_a_road && has_checkpoints; }

  bool accepts(const catalogue::Car& car) const {
    return car.fleet == fleet || car.fleet == also_accepts;
  }

  /// Whether the player who follows `racer` is told of an event.
  bool concerns(const RaceEvent& event, int racer) const;
};

/// `mode` as a time trial, which is run on the same events.
constexpr Mode as_time_trial(Mode mode, std::string_view name, std::string_view title) {
  mode.borrows_events_of = mode.name;
  mode.name = name;
  mode.title = title;
  mode.against_the_clock = true;
  return mode;
}

/// The table in core/modes. The first is the default.
std::span<const Mode* const> shipped_modes();

/// The shipped modes, then any that were added.
std::span<const Mode* const> all_modes();

/// Adds a mode that is not shipped. Call it before any other thread starts. `mode` must last.
void add_mode(const Mode& mode);

const Mode& default_mode();

/// Null if there is no such mode. An empty name means the default.
const Mode* find_mode(std::string_view name);

/// The same, but throws Error, listing the modes, if there is no such mode.
const Mode& mode_named(std::string_view name);

/// The modes in which an event can be run: the one that it names, then any that borrow its events.
std::vector<const Mode*> modes_for_event(std::string_view event_mode);

/// `asked`, or `own` if that is empty. Throws Error unless an event of the mode `own` can be run
/// so.
std::string checked_mode(std::string_view track_name, std::string_view own, std::string_view asked);

/// Throws Error if the mode cannot be played by this many.
void check_racer_count(const Mode& mode, int count);

/// `car` if it is shipped for this mode, and otherwise the mode's default.
std::string car_for(const Mode& mode, const std::string& car);

}  // namespace hairpin::race
