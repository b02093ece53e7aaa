#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "core/race/entrant.hpp"
#include "core/race/mode.hpp"
#include "core/race/options.hpp"
#include "core/race/session.hpp"
#include "core/track/track.hpp"

namespace hairpin::race {

inline constexpr int max_laps = 100;
inline constexpr int max_laps_driven = 1000;  ///< In a session that goes by time.
inline constexpr int default_laps = 3;
inline constexpr int default_grid = 8;

/// How many race, unless somebody chooses, in an event with this many slots.
constexpr int usual_grid(const Mode& mode, int slots) {
  return mode.racers > 0 ? mode.racers : std::min(default_grid, slots);
}

/// Everything that, with the track, decides how a race starts.
struct Settings {
  std::string track_name;
  std::string track_hash;
  std::string event;
  std::string mode;
  track::Goal goal = track::Goal::time;  ///< The event's.
  int laps = default_laps;
  std::uint32_t seed = 0;
  bool ranked = false;  ///< From the public queue, where the rules are the same for all.
  Options options = {};
  Session session = {};
  std::vector<catalogue::CarPointer> cars;

  /// Within one race, a "racer" is an index into this list. Its order says nothing of the start.
  std::vector<Entrant> entrants;
  Grid grid;

  /// Adds an entrant at the back of the grid, with a new id unless they have one. Returns the id.
  EntrantId enter(Entrant entrant);

  /// Throws Error if that entrant is not in this race.
  int racer_of(EntrantId id) const;

  /// Where a racer starts. 0 is pole.
  int slot_of(int racer) const;

  /// Who starts in a slot, which must be one of the grid's.
  int racer_in(int slot) const { return racer_of(grid.at(slot)); }

  const catalogue::Car& car_of(int racer) const { return *cars[entrants[racer].car]; }

  /// Throws Error if there is no such mode.
  const Mode& traits() const { return mode_named(mode); }

  /// True of practice, qualifying and time trials. Racers then pass through each other, come and go
  /// as they like, and are placed by their best clean lap. A reset starts the lap again.
  bool against_the_clock() const {
    return session.kind != SessionKind::race || traits().against_the_clock;
  }

  /// A racer who has driven this many laps has finished.
  int lap_limit() const { return session.seconds > 0 ? max_laps_driven : laps; }

  /// How many seats are not vacant.
  int seats_taken() const {
    return static_cast<int>(std::ranges::count(entrants, false, &Entrant::vacant));
  }

  /// Gives the first vacant seat to a player, and returns its racer. Throws Error if there is none,
  /// or the id is in use.
  int take_vacant_seat(EntrantId id, std::string name);

  /// All but `cars`, which are files of their own.
  static void describe(auto& self, auto& field) {
    field("track", self.track_name);
    field("track_hash", self.track_hash);
    field("event", self.event);
    field("mode", self.mode);
    field("goal", self.goal, track::goal_names);
    field("laps", self.laps, 1, max_laps);
    field("seed", self.seed, 0, UINT32_MAX);
    field("ranked", self.ranked);
    Options::describe(self.options, field);
    field("session", self.session);
    field("entrants", self.entrants, max_racers);
    field("grid", self.grid, max_racers, 1, UINT32_MAX);
  }
};

/// Settings with no entrants yet. An empty `event` means the first for the mode, and an empty
/// `mode` the event's own. Only a closed road has more than one lap, whatever is asked. Throws
/// Error if the track has no such event or mode.
Settings settings_for(const track::Track& track, std::string track_name, int laps,
                      std::string_view event = {}, std::string_view mode = {});

/// Makes a race into that session. One that goes by time has no number of laps, and one against the
/// clock has no contact.
void set_session(Settings& settings, const Session& session);

/// Throws Error, naming the cause, if this race cannot be run on this track.
void check_settings(const Settings& settings, const track::Track& track);

Forecast forecast_for(const Settings& settings, const track::Track& track);

Json settings_to_json(const Settings& settings);

/// Throws Error for a bad value, or unless each entrant has a car and one place on the grid.
Settings settings_from_json(const JsonView& json);

/// A hash of all that can change the outcome. Names, ids and paint cannot, so they are left out.
std::string fingerprint(Settings settings);

}  // namespace hairpin::race
