#pragma once

// What race control remembers of each driver. Only the server needs it, so it is in no fact.

#include <vector>

#include "core/modes/circuit/trail.hpp"
#include "core/race/incident.hpp"
#include "core/race/offence.hpp"

namespace hairpin::circuit {

/// A car's latest contact with another.
struct Contact {
  std::int32_t tick = 0;  ///< Of the first touch. 0 if the car has had none.
  std::int8_t other = -1;
  bool answers_for_it = false;  ///< It is this car's incident, and not the other's.
  bool is_open = false;         ///< It is still to be reported, once the outcome is known.
  bool by_stand_in = false;     ///< The AI was driving this car for its player.
  race::Cause cause = race::Cause::unclear;
  float impact = 0;  ///< m/s, the hardest so far

  static void fields(auto& self, auto& visit) {
    visit(self.tick, self.other, self.answers_for_it, self.is_open, self.by_stand_in, self.cause,
          self.impact);
  }
};

/// A car's present trip off the road.
struct Excursion {
  float lap_cut = 0;  ///< `Progress::cut` at the last fix.
  float gained = 0;   ///< m
  bool cost_time = false;

  static void fields(auto& self, auto& visit) { visit(self.lap_cut, self.gained, self.cost_time); }
};

/// How often a driver has committed one offence. The count fades.
struct Strikes {
  std::uint8_t count = 0;
  std::int32_t last_tick = 0;

  static void fields(auto& self, auto& visit) { visit(self.count, self.last_tick); }
};

struct Conduct {
  Trail trail{};
  Contact contact;
  std::int32_t crashed_at = 0;  ///< The tick at which it last hit a barrier or a prop, or 0.
  Excursion excursion;
  float wrong_way_metres = 0;
  std::uint8_t yellow_fixes = 0;  ///< For how long each flag has been shown.
  std::uint8_t blue_fixes = 0;
  std::int32_t corners_passed = 0;
  /// The tick of the latest incident of each kind, or 0.
  std::array<std::int32_t, race::incident_kind_names.size()> noted_at{};
  std::array<Strikes, race::offence_rules.size()> strikes{};

  static void fields(auto& self, auto& visit) {
    visit(self.trail, self.contact, self.crashed_at, self.excursion, self.wrong_way_metres,
          self.yellow_fixes, self.blue_fixes, self.corners_passed, self.noted_at, self.strikes);
  }
};

struct State {
  std::vector<Conduct> racers;  ///< Empty against the clock, where nothing is an incident.

  static void fields(auto& self, auto& visit) { visit(self.racers); }
  static int fact_count() { return 0; }
  static void fact(auto& /*self*/, int /*number*/, auto& /*figure*/) {}

  bool is_possible() const {
    const auto is_tick = [](std::int32_t tick) { return tick >= 0; };
    return std::ranges::all_of(racers, [&](const Conduct& conduct) {
      const Contact& contact = conduct.contact;
      return contact.other < std::ssize(racers) && (contact.other >= 0 || !contact.is_open) &&
             static_cast<std::size_t>(contact.cause) < race::cause_names.size() &&
             is_tick(contact.tick) && is_tick(conduct.crashed_at) &&
             std::ranges::all_of(conduct.noted_at, is_tick) &&
             std::ranges::all_of(conduct.strikes, is_tick, &Strikes::last_tick);
    });
  }
};

}  // namespace hairpin::circuit
