#include "client/present/car/car_hud.hpp"

namespace hairpin::present {

Dial dial_of(const ShownCar& car, const car::State& state) {
  Dial dial{state.rpm / car.settings.engine.limit_rpm, car.red_line};
  if (state.gear < 0) {
    dial.gear = "R";
  } else if (car.shows_gear) {
    dial.gear = std::to_string(state.gear);
  }
  return dial;
}

void draw_cars_alongside(const HudFrame& frame) {
  const netcode::RaceView& view = frame.view;
  if (!frame.settings.options.contact || !frame.driving || view.seconds < 1 ||
      view.own().standing.out()) {
    return;
  }
  const Pose& own = view.own().state().pose;
  for (const float side : {-1.0F, 1.0F}) {
    int arrows = 0;
    for (const netcode::RacerView& other : view.racers) {
      const Vec3 at = glm::inverse(own.rotation) * (other.state().pose.position - own.position);
      if (!other.state().ghost && side * at.y > 1.2F && side * at.y < 6 && std::abs(at.z) < 3 &&
          at.x < 3 && at.x > -10) {
        arrows = std::max(arrows, at.x > -5 ? 2 : 1);
      }
    }
    for (int arrow = 0; arrow < arrows; ++arrow) {
      const Vec2 tip = frame.canvas.size() * Vec2(0.5F, 0.76F) -
                       Vec2(side * (230 + 22 * static_cast<float>(arrow)), 0);
      const std::array points{tip + Vec2(20 * side, -26), tip, tip + Vec2(20 * side, 26)};
      frame.canvas.line(points, 13, ui::plate);
      frame.canvas.line(points, 7, arrows == 2 ? ui::accent : ui::gold);
    }
  }
}

void add_damage_signal(Signals& signals, const HudFrame& frame) {
  const netcode::RacerView& own = frame.view.own();
  if (own.state().damage >= 0.05F) {
    signals.add(own.state().damage > damage_worth_a_stop ? ui::accent : ui::gold,
                fmt::format("{:.0f}", 100 * own.state().damage), "DAMAGE, %",
                "Less power, less grip");
  }
}

}  // namespace hairpin::present
