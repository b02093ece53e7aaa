#pragma once

#include "client/present/hud/hud_frame.hpp"

namespace hairpin::present {

/// Draws rows down the right of the screen, each with a sign and a few words.
class Signals {
 public:
  Signals(const ui::Canvas& canvas, float top) : canvas_(canvas), top_(top) {}

  /// Returns the room in which the caller draws the sign.
  ui::Box add(const std::string& heading, const std::string& detail);
  void add(ui::Colour colour, const std::string& sign, const std::string& heading,
           const std::string& detail);

  float top() const { return top_; }  ///< Of the next row.

 private:
  const ui::Canvas& canvas_;
  float top_;
};

/// The flag that the followed racer is being shown, if any.
void add_flag_signal(Signals& signals, const HudFrame& frame);
/// Tells a driver that this lap or run will not go on a leaderboard.
void add_unranked_signal(Signals& signals, const HudFrame& frame, const std::string& heading);
void add_weather_signal(Signals& signals, const HudFrame& frame);

}  // namespace hairpin::present
