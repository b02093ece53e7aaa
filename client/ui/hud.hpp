#pragma once

#include "client/netcode/timing.hpp"
#include "client/ui/hud_options.hpp"
#include "client/ui/lens.hpp"
#include "client/ui/track_map.hpp"

namespace hairpin::ui {

inline constexpr float hud_margin = 24;

/// All that one frame of the HUD is drawn from.
struct HudFrame {
  const Canvas& canvas;
  const Lens& lens;
  const rules::RaceSettings& settings;
  const netcode::RaceView& view;
  const netcode::Timing& timing;
  const HudOptions& options;
  bool driving = false;
  bool has_mirror = false;
  bool all_players = false;
  std::optional<netcode::LapTrace> rival_lap = {};  ///< For the delta. Else the racer's own best.
  std::uint32_t speaking = 0;                       ///< A bit for each racer.
  std::string reset_prompt = {};
  float frames_a_second = 0;
  float foot = 0;                ///< Room to leave along the bottom.
  std::optional<Vec2> aim = {};  ///< Of a sword that is not in a tracked hand.
};

Box mirror_box(Vec2 canvas_size);

/// What is drawn over a race: place, lap, times, speed, a map, and what the driver needs telling.
class Hud {
 public:
  /// The track must outlive the HUD.
  Hud(const track::Track& track, const rules::RaceSettings& settings);

  void draw(const HudFrame& frame) const;

 private:
  /// Returns how far down the top of the screen is taken.
  float draw_race(const HudFrame& frame) const;
  void draw_place(const HudFrame& frame) const;
  void draw_speed(const HudFrame& frame) const;
  void draw_map(const HudFrame& frame) const;
  std::string notice(const HudFrame& frame) const;

  rules::Course course_;
  const track::Furniture& furniture_;
  TrackMap map_;
  std::vector<float> rev_limits_;  ///< By car. A board has none.
};

// In hud_timing.cpp.
void draw_lap_times(const HudFrame& frame);
void draw_order(const HudFrame& frame);

// In hud_country.cpp.
Colour clock_colour(double seconds_left);
void draw_clock(const HudFrame& frame, const track::Event& event);
void draw_way(const HudFrame& frame, const track::Event& event);
void draw_cheers(const HudFrame& frame);

// In hud_duel.cpp.
void draw_duel(const HudFrame& frame, const rules::Bout& bout, const track::Event& event);

// In hud_rivals.cpp.
void draw_name_tags(const HudFrame& frame);
void draw_cars_alongside(const HudFrame& frame);

// In hud_events.cpp.
void draw_news(const HudFrame& frame);
void draw_flash(const HudFrame& frame);

}  // namespace hairpin::ui
