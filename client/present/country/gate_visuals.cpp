#include "client/present/country/gate_visuals.hpp"

namespace hairpin::present {
namespace {

Quat heading_of(Vec2 way) {
  return glm::angleAxis(std::atan2(way.y, way.x), z_axis);
}

}  // namespace

void GateVisuals::show(const SceneFrame& frame) {
  const auto on_the_ground = [&](Vec2 at) {
    return Vec3(at, frame.track().terrain.ground(at).height);
  };
  if (event_.checkpoints.empty()) {
    return;
  }
  const Vec2 start = event_.start_line + 2.0F * event_.forward();
  frame.figures.push_back({"start_arch",
                           {on_the_ground(start), heading_of(event_.forward())},
                           style_.start_arch_scale,
                           scenery::linear_colour(0x1B5FC4)});
  for (int i = 0; i < std::ssize(event_.checkpoints); ++i) {
    const track::Checkpoint& gate = event_.checkpoints[i];
    if (i + 1 == std::ssize(event_.checkpoints)) {
      frame.figures.push_back({"finish_arch",
                               {gate.position, heading_of(gate.forward)},
                               std::min(gate.radius / 5, 4.0F),
                               scenery::linear_colour(0xE8432A)});
      continue;
    }
    const std::uint32_t usual = style_.colours.at(i % 2);
    const bool is_next = i == frame.view.own().standing.progress.gates_passed;
    for (const float side : {-1.0F, 1.0F}) {
      frame.figures.push_back(
          {style_.marker,
           {on_the_ground(Vec2(gate.position) + side * gate.radius * left_of(gate.forward)),
            heading_of(side * gate.forward)},
           1,
           scenery::linear_colour(is_next ? style_.next_colour.value_or(usual) : usual)});
    }
  }
}

}  // namespace hairpin::present
