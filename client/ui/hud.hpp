#pragma once

#include "client/session/race_view.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/lens.hpp"

namespace hairpin::ui {

/// What is drawn over a race: place, lap, times, speed, a map, and what the driver needs telling.
class Hud {
 public:
  /// Both must outlive the HUD.
  Hud(const track::Track& track, const rules::RaceSettings& settings);

  void draw(const Canvas& canvas, const Lens& lens, const session::RaceView& view,
            bool spectating) const;

 private:
  void draw_place(const Canvas& canvas, const session::RaceView& view) const;
  void draw_speed(const Canvas& canvas, const session::RaceView& view) const;
  void draw_map(const Canvas& canvas, const session::RaceView& view) const;
  void draw_news(const Canvas& canvas, const session::RaceView& view) const;
  std::string news_of(const rules::RaceEvent& event) const;
  std::string notice(const session::RaceView& view) const;

  const track::Track& track_;
  const rules::RaceSettings& settings_;
  rules::Course course_;
  std::vector<float> rev_limits_;  ///< By car.
  std::vector<Vec2> outline_;      ///< m
  Vec2 middle_{0};                 ///< m
  float extent_ = 1;               ///< m
};

}  // namespace hairpin::ui
