#pragma once

#include "client/present/hud/hud_frame.hpp"

namespace hairpin::present {

struct TowerRow {
  int racer = 0;
  int place = 0;            ///< From 1.
  std::string figure = {};  ///< A gap, a best lap or a score. It may be empty.
};

/// A row for each racer who has a place, the leader first. In a race, gaps are to the followed
/// racer, and never shrink with distance from their row. Against the clock, they are to the best
/// lap.
std::vector<TowerRow> tower_rows(const race::Settings& settings, const netcode::RaceView& view,
                                 const netcode::Timing& timing, bool shows_scores = true);

/// Draws the rows near the followed racer's, or all of them.
void draw_order(const HudFrame& frame, bool shows_scores = true);

}  // namespace hairpin::present
