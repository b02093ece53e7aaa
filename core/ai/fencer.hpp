#pragma once

// The AI in a duel. Like a driver, it returns a player's controls.

#include "core/rules/race.hpp"

namespace hairpin::ai {

/// What it carries from one tick to the next.
struct FencerMemory {
  enum class Mood : std::uint8_t { closing, circling, signalling, striking, withdrawing, blocking };

  Mood mood = Mood::closing;
  std::int32_t ticks = 0;     ///< In that mood.
  std::int32_t patience = 0;  ///< Ticks that it will circle for.
  float circle = 0;           ///< To the left, -1 to 1.
  std::uint8_t line = 0;      ///< Of its attack or its guard.
  std::uint8_t threat = 0;    ///< The line that the opponent is drawn back on, plus one; or 0.
  std::int32_t threat_ticks = 0;

  static void fields(auto& self, auto& visit) {
    visit(self.mood, self.ticks, self.patience, self.circle, self.line, self.threat,
          self.threat_ticks);
  }
};

sim::Controls fence(const rules::Race& race, int racer, FencerMemory& memory);

}  // namespace hairpin::ai
