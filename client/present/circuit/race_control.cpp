#include "client/present/circuit/race_control.hpp"

#include "client/present/car/car_hud.hpp"
#include "client/present/circuit/rulings.hpp"
#include "client/ui/panels.hpp"
#include "core/modes/circuit/pit_visit.hpp"

namespace hairpin::present {
namespace {

void add_pit_signals(Signals& signals, const HudFrame& frame) {
  constexpr ui::Colour green{0x19B37A};
  constexpr float pit_notice_range = 500;  // m before the wall
  constexpr float tag_range = 200;         // m
  const track::Road& road = frame.track.road;
  const netcode::RaceView& view = frame.view;
  const netcode::RacerView& own = view.own();
  const race::Standing& standing = own.standing;
  const track::PitLane& lane = *road.pit_lane();
  const float into = road.into_pit_lane(own.readings().place->distance);
  const std::string limit = fmt::format("{:.0f}", lane.speed_limit / kmh(1));
  const bool needs_pits = standing.drive_throughs > 0 || own.state().damage > damage_worth_a_stop;
  if (!road.in_pits(*own.readings().place)) {
    const float to_go = lane.wall_start() - into;
    if (needs_pits && to_go > 0 && to_go < pit_notice_range) {
      signals.add(ui::white, limit, lane.side > 0 ? "PITS ON THE LEFT" : "PITS ON THE RIGHT",
                  fmt::format("Limit starts in {:.0f} m", 10 * std::ceil(to_go / 10)));
      const Vec3 entry =
          road.section(lane.start + lane.wall_start()).point(lane.side * lane.fast_lane());
      if (const auto at = frame.lens.project(entry + 2.0F * z_axis); at && to_go < tag_range) {
        ui::draw_tag(frame.canvas, *at, "PIT ENTRY", ui::gold);
      }
    }
    return;
  }
  if (standing.pit.serviced) {
    signals.add(green, "GO", "REPAIRED", "Watch for traffic");
  } else if (standing.pit.box_ticks > 0) {
    const int left = circuit::service_ticks(own.state().damage) - standing.pit.box_ticks;
    signals.add(ui::gold, std::to_string(left / physics::ticks_per_second + 1), "REPAIRING",
                "Stay in the box");
  } else {
    signals.add(
        ui::white, limit, "PIT LIMITER",
        standing.drive_throughs > 0 ? "Drive through, no stop" : "Stop in your box to repair");
    const Vec3 box =
        road.section(lane.start + lane.box_of(view.seat)).point(lane.side * lane.box_row());
    if (const auto at = frame.lens.project(box + 2.0F * z_axis);
        at && into < lane.box_of(view.seat)) {
      ui::draw_tag(frame.canvas, *at, "YOUR BOX", ui::gold);
    }
  }
}

}  // namespace

void draw_race_control(const HudFrame& frame, float top) {
  const track::Road& road = frame.track.road;
  const netcode::RacerView& own = frame.view.own();
  const race::Standing& standing = own.standing;
  Signals signals(frame.canvas, top);
  add_flag_signal(signals, frame);
  add_ruling_signals(signals, frame);
  if (standing.drive_throughs == 0) {
    add_unranked_signal(signals, frame, "LAP NOT CLEAN");
  }
  if (road.pit_lane() && own.readings().place && !standing.finished()) {
    add_pit_signals(signals, frame);
  }
  add_damage_signal(signals, frame);
  add_weather_signal(signals, frame);
  add_incident_points_signal(signals, frame);
}

}  // namespace hairpin::present
