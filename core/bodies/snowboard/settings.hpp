#pragma once

#include "core/base/json.hpp"
#include "core/physics/body_state.hpp"

namespace hairpin::snowboard {

/// The fixed figures of a snowboard with its rider.
struct Settings : physics::BodySettings {
  float drag_area = 0;         ///< m², times the drag coefficient
  float tucked_drag_area = 0;  ///< The same, in a full tuck.
  float friction = 0;          ///< Force over load, gliding on snow.
  float brake_friction = 0;    ///< What a full brake adds to that.
  float tightest_radius = 0;   ///< m, of a carve
  float edge_grip = 0;         ///< The sideways force that the edge holds on snow, over the load.
  float jump_speed = 0;        ///< m/s, from a full crouch
};

/// Reads a snowboard's file. Throws Error, naming the key, for a figure that is missing or out of
/// range.
inline Settings read_settings(const JsonView& json) {
  Settings board;
  board.mass = json["mass_kg"].real(0.5F, 40'000);
  board.inertia = Vec3(board.mass);
  board.size = {1.58F, 0.6F, 1.7F};
  board.drag_area = json["drag_area_m2"].real(0, 3);
  board.friction = json["friction"].real(0, 0.5F);
  board.brake_friction = json["brake_friction"].real(0.3F, 2);
  board.tucked_drag_area = json["tucked_drag_area_m2"].real(0, board.drag_area);
  board.tightest_radius = json["tightest_radius_m"].real(3, 30);
  board.edge_grip = json["edge_grip"].real(0.5F, 4);
  board.jump_speed = json["jump_m_s"].real(0, 8);
  return board;
}

}  // namespace hairpin::snowboard
