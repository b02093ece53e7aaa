#pragma once

#include <cstdint>

#include "core/rules/progress.hpp"

namespace hairpin::rules {

/// How one racer is doing. Times are milliseconds since the green light, and 0 until they are set.
struct Standing {
  Progress progress;
  std::uint8_t position = 0;  ///< 1 is leading.
  std::int32_t lap_start_ms = 0;
  std::int32_t last_lap_ms = 0;
  std::int32_t best_lap_ms = 0;
  std::int32_t ranked_lap_ms = 0;  ///< The best clean lap that the player drove.
  std::int32_t finish_ms = 0;
  bool lap_is_clean = true;  ///< No reset, no cut and no AI so far on this lap.
  bool lap_used_aids = false;
  bool ranked_lap_used_aids = false;
  std::uint16_t contacts = 0;
  std::uint16_t resets = 0;
  std::uint8_t contact_ticks = 0;  ///< Until another contact counts.
  std::uint8_t reset_ticks = 0;    ///< Until it may reset again, and stop being a ghost.

  bool finished() const { return finish_ms > 0; }

  static void fields(auto& self, auto& visit) {
    visit(self.progress, self.position, self.lap_start_ms, self.last_lap_ms, self.best_lap_ms,
          self.ranked_lap_ms, self.finish_ms, self.lap_is_clean, self.lap_used_aids,
          self.ranked_lap_used_aids, self.contacts, self.resets, self.contact_ticks,
          self.reset_ticks);
  }
};

}  // namespace hairpin::rules
