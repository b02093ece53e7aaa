#pragma once

// The panels that every mode shares in which many racers are on the move.

#include "client/present/hud/timing_tower.hpp"

namespace hairpin::present {

/// A labelled figure beside the place, such as the lap.
struct Counter {
  const char* label;
  int value;
  int total = 0;  ///< What the value is out of, or 0.
};

/// The round instrument that shows the speed.
struct Dial {
  float share = 0;         ///< How far round the arc goes, from 0 to 1.
  float red_line = 0.88F;  ///< The share at which the arc turns red.
  std::string gear = {};
};

struct NameTags {
  float range = 70;      ///< m from the followed racer
  float height = 1.25F;  ///< m above a racer's position
};

struct MapDot {
  Vec2 place;
  float radius;
  ui::Colour colour;
};

/// What a mode puts in the panels.
struct RacingPanels {
  Dial dial;
  std::optional<Counter> counter = {};
  NameTags tags = {};
  bool shows_scores = true;  ///< In the list of racers, unless the race is against time.
  std::vector<MapDot> map_dots = {};
};

/// Draws the name tags, the place, the session, the order, the dial, the map and the start lights.
/// Returns how far down the top of the screen is taken.
float draw_racing_panels(const HudFrame& frame, const RacingPanels& panels);

void draw_name_tags(const HudFrame& frame, NameTags tags = {});

}  // namespace hairpin::present
