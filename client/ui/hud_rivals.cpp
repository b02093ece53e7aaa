// What shows where the other cars are.

#include <map>

#include "client/ui/hud.hpp"

namespace hairpin::ui {

void draw_name_tags(const HudFrame& frame) {
  const bool models = frame.settings.mode == rules::arena_mode;
  const float furthest = models ? 12 : 70;  // m
  const float over = frame.settings.mode == rules::slope_mode ? 1.9F : 1.25F;
  constexpr std::size_t most_tags = 4;
  const Canvas& canvas = frame.canvas;
  const netcode::RaceView& view = frame.view;
  std::multimap<float, int> by_range;
  for (int racer = 0; racer < std::ssize(view.racers); ++racer) {
    const float range =
        glm::distance(view.racers[racer].car.pose.position, view.own().car.pose.position);
    if (racer != view.seat && range < furthest) {
      by_range.emplace(range, racer);
    }
  }
  std::vector<Box> drawn;
  for (const auto& [range, racer] : by_range) {
    const auto at =
        frame.lens.project(view.racers[racer].car.pose.position + (models ? 0.4F : over) * z_axis);
    if (!at || drawn.size() == most_tags) {
      continue;
    }
    const std::string& name = frame.settings.entrants[racer].name;
    const Vec2 size(std::min(canvas.width_of(Font::label, name), 150.0F) + 16, 21);
    const Box box{*at - size * Vec2(0.5F, 1), size};
    if (std::ranges::any_of(drawn, [&](const Box& other) { return box.overlaps(other); })) {
      continue;
    }
    const float strength = 1 - glm::smoothstep(0.7F * furthest, furthest, range);
    drawn.push_back(box);
    canvas.fill(box, plate.faded(0.8F * strength), 10);
    canvas.text(box.at(0.5F, 0.5F), Font::label, white.faded(strength), name, Align::centre, 150);
  }
}

/// One arrow for a car that is drawing level, and two for one that overlaps.
void draw_cars_alongside(const HudFrame& frame) {
  const netcode::RaceView& view = frame.view;
  if (!frame.settings.options.contact ||
      rules::mode_named(frame.settings.mode).fleet != sim::Fleet::road || view.seconds < 1 ||
      view.own().standing.out()) {
    return;
  }
  const Pose& own = view.own().car.pose;
  for (const float side : {-1.0F, 1.0F}) {
    int arrows = 0;
    for (const netcode::RacerView& other : view.racers) {
      const Vec3 at = glm::inverse(own.rotation) * (other.car.pose.position - own.position);
      if (!other.car.ghost && side * at.y > 1.2F && side * at.y < 6 && std::abs(at.z) < 3 &&
          at.x < 3 && at.x > -10) {
        arrows = std::max(arrows, at.x > -5 ? 2 : 1);
      }
    }
    for (int arrow = 0; arrow < arrows; ++arrow) {
      const Vec2 tip = frame.canvas.size() * Vec2(0.5F, 0.76F) -
                       Vec2(side * (230 + 22 * static_cast<float>(arrow)), 0);
      const std::array points{tip + Vec2(20 * side, -26), tip, tip + Vec2(20 * side, 26)};
      frame.canvas.line(points, 13, plate);
      frame.canvas.line(points, 7, arrows == 2 ? accent : gold);
    }
  }
}

}  // namespace hairpin::ui
