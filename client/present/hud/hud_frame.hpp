#pragma once

#include "client/netcode/lap_timer.hpp"
#include "client/present/hud/options.hpp"
#include "client/present/hud/track_map.hpp"
#include "client/ui/lens.hpp"

namespace hairpin::present {

inline constexpr float hud_margin = 24;
inline constexpr float below_all_players = 408;  ///< Where the full list of players ends.

/// All that one frame of the HUD is drawn from.
struct HudFrame {
  const ui::Canvas& canvas;
  const ui::Lens& lens;
  const track::Track& track;
  const TrackMap& map;
  const race::Settings& settings;
  const netcode::RaceView& view;
  const netcode::Timing& timing;
  const HudOptions& options;
  bool driving = false;
  bool has_mirror = false;
  bool all_players = false;
  const netcode::LapTimer* lap_timer = nullptr;  ///< Replaces `timing` against the clock.
  std::uint32_t speaking = 0;                    ///< A bit for each racer.
  std::string reset_prompt = {};
  float frames_a_second = 0;
  float foot = 0;                ///< Room to leave along the bottom.
  std::optional<Vec2> aim = {};  ///< Where the mouse or stick aims, unless a tracked hand does.

  const track::Event& event() const { return track.event(settings.event); }
};

/// Where the driving mirror goes.
inline ui::Box mirror_box(Vec2 canvas_size) {
  return {{canvas_size.x / 2 - 180, hud_margin}, {360, 90}};
}

/// A clock turns red for its last seconds.
inline ui::Colour clock_colour(double seconds_left) {
  constexpr double last_seconds = 10;
  return seconds_left <= last_seconds ? ui::accent : ui::white;
}

}  // namespace hairpin::present
