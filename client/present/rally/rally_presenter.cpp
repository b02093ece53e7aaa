#include "client/present/rally/rally_presenter.hpp"

#include "client/present/country/clock_sounds.hpp"
#include "client/present/country/country_hud.hpp"
#include "client/present/country/gate_visuals.hpp"
#include "client/ui/panels.hpp"

namespace hairpin::present {
namespace {

void point_to_next_checkpoint(const HudFrame& frame) {
  const track::Event& event = frame.event();
  const ui::Canvas& canvas = frame.canvas;
  const netcode::RacerView& own = frame.view.own();
  const int next = own.standing.progress.gates_passed;
  if (own.standing.out() || next >= std::ssize(event.checkpoints)) {
    return;
  }
  const Vec3 checkpoint = event.checkpoints[next].position;
  const Vec2 toward = checkpoint - own.state().pose.position;
  const ui::Box room{{290, 130}, canvas.size() - Vec2(580, 330)};
  const auto seen = frame.lens.project(checkpoint + 9.0F * z_axis);
  Vec2 tip = glm::clamp(seen.value_or(Vec2(0)), room.corner, room.at(1, 1));
  Vec2 pointing(0, 1);
  if (!seen || tip.x != seen->x) {
    const float side = frame.lens.is_to_the_right(checkpoint) ? 1 : -1;
    tip = room.at(0.5F + side / 2, 0.5F);
    pointing = {side, 0};
  }
  const std::array points{tip - 13.0F * (pointing + left_of(pointing)), tip,
                          tip - 13.0F * (pointing - left_of(pointing))};
  canvas.line(points, 12, ui::plate);
  canvas.line(points, 6, ui::gold);
  const float metres = glm::length(toward);
  ui::draw_tag(canvas, tip - Vec2(7 * pointing.x, 22),
               frame.options.miles ? fmt::format("{:.0f} yd", 10 * std::round(metres / 9.144F))
                                   : fmt::format("{:.0f} m", 10 * std::round(metres / 10)),
               ui::gold);
}

}  // namespace

VisualsList RallyPresenter::make_visuals() const {
  VisualsList visuals = CarPresenter::make_visuals();
  visuals.push_back(std::make_unique<GateVisuals>(event()));
  return visuals;
}

SoundsList RallyPresenter::make_sounds() const {
  SoundsList sounds = CarPresenter::make_sounds();
  sounds.push_back(std::make_unique<ClockSounds>(event()));
  return sounds;
}

float RallyPresenter::draw_panels(const HudFrame& frame) const {
  RacingPanels panels{.dial = own_dial(frame.view), .shows_scores = false};
  if (event().goal == track::Goal::time) {
    panels.counter = country_counter(frame, "CHECKPOINT");
  }
  const float below = draw_racing_panels(frame, panels);
  draw_cars_alongside(frame);
  Signals signals(frame.canvas, draw_clock(frame));
  point_to_next_checkpoint(frame);
  add_country_signals(signals, frame);
  add_damage_signal(signals, frame);
  add_weather_signal(signals, frame);
  return below;
}

Announcement RallyPresenter::announce(const race::RaceEvent& event,
                                      const netcode::RaceView& view) const {
  return announce_in_country(CarPresenter::announce(event, view), event, view);
}

}  // namespace hairpin::present
