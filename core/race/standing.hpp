#pragma once

#include <cstdint>

#include "core/race/offence.hpp"
#include "core/race/progress.hpp"
#include "core/race/ranked_lap.hpp"

namespace hairpin::race {

enum class Flag : std::uint8_t {
  none,
  yellow,     ///< A car is stopped ahead.
  blue,       ///< A car that is a lap ahead is close behind.
  chequered,  ///< The finish is in sight, or passed.
};

/// What a racer has done since it came behind the pit wall.
struct PitVisit {
  bool under_way = false;
  bool from_entry = false;  ///< It came in by the entry, and not backward by the exit.
  bool sped = false;
  bool serviced = false;
  std::uint16_t box_ticks = 0;  ///< Ticks for which it has stood in its own box.

  bool operator==(const PitVisit&) const = default;
  static void fields(auto& self, auto& visit) {
    visit(self.under_way, self.from_entry, self.sped, self.serviced, self.box_ticks);
  }
};

/// How one racer is doing. Times are milliseconds since the green light, and 0 until they are set.
struct Standing {
  Progress progress;
  std::uint8_t position = 0;       ///< 1 is leading.
  std::uint16_t laps = 0;          ///< Those that it has completed.
  bool timing = true;              ///< False, against the clock, until the racer starts a lap.
  std::uint8_t restart_ticks = 0;  ///< After a run against the clock, ticks until the next.
  std::int32_t lap_start_ms = 0;
  std::int32_t last_lap_ms = 0;
  std::int32_t best_lap_ms = 0;  ///< Against the clock, only clean laps count.
  std::int32_t finish_ms = 0;    ///< Includes `penalty_ms`.
  std::int32_t penalty_ms = 0;   ///< Time penalties, and drive-throughs still owed at the finish.
  bool lap_is_clean = true;      ///< No reset, cut, touch, offence or AI so far on this lap.
  bool lap_used_aids = false;
  bool lap_towed = false;
  std::uint16_t touch_ticks = 0;  ///< Ticks for which touching a racer may still be helping it.
  std::uint16_t tow_ticks = 0;    ///< The same for a slipstream.
  std::array<RankedLap, conditions_names.size()> ranked_laps{};  ///< The best in each `Conditions`.
  std::uint16_t contacts = 0;
  std::uint16_t resets = 0;
  std::uint8_t contact_ticks = 0;    ///< Ticks until another contact counts.
  std::uint8_t reset_ticks = 0;      ///< Ticks until it may reset again, and stop being a ghost.
  std::uint8_t wrong_way_ticks = 0;  ///< Ticks that it has gone against the traffic, up to a limit.
  std::uint16_t halted_ticks = 0;    ///< Ticks that it has been all but still, outside the pits.

  Flag flag = Flag::none;
  PitVisit pit;
  std::uint8_t pit_stops = 0;
  std::uint8_t penalties = 0;                  ///< All that it has been given.
  std::uint8_t drive_throughs = 0;             ///< Those that it still owes.
  Offence last_offence = Offence::jump_start;  ///< The latest that earned a drive-through.
  bool jumped_start = false;
  bool retired = false;
  std::uint16_t incident_points = 0;
  std::uint16_t corners = 0;  ///< Those that the racer drove in a race, with no AI standing in.
  bool ghosted = false;       ///< A ghost for the rest of the race, for ramming.

  bool finished() const { return finish_ms > 0; }
  /// No longer racing.
  bool out() const { return finished() || retired; }

  /// Out, or between two runs against the clock.
  bool slowing_down() const { return out() || restart_ticks > 0; }

  const RankedLap& ranked_lap(Conditions conditions) const {
    return ranked_laps.at(static_cast<std::size_t>(conditions));
  }

  /// The time of its fastest ranked lap in any conditions, or 0.
  std::int32_t ranked_lap_ms() const {
    const auto [dry, wet] = ranked_laps;
    return wet.time_ms == 0 || (dry.time_ms > 0 && dry.time_ms < wet.time_ms) ? dry.time_ms
                                                                              : wet.time_ms;
  }

  static void fields(auto& self, auto& visit) {
    visit(self.progress, self.position, self.laps, self.timing, self.restart_ticks,
          self.lap_start_ms, self.last_lap_ms, self.best_lap_ms, self.finish_ms, self.penalty_ms,
          self.lap_is_clean, self.lap_used_aids, self.lap_towed, self.touch_ticks, self.tow_ticks,
          self.ranked_laps, self.contacts, self.resets, self.contact_ticks, self.reset_ticks,
          self.wrong_way_ticks, self.halted_ticks, self.flag, self.pit, self.pit_stops,
          self.penalties, self.drive_throughs, self.last_offence, self.jumped_start, self.retired,
          self.incident_points, self.corners, self.ghosted);
  }
};

}  // namespace hairpin::race
