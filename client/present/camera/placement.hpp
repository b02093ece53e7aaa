#pragma once

// Ways to place a camera that do not depend on what it follows.

#include "client/render/camera.hpp"
#include "core/track/track.hpp"

namespace hairpin::present {

/// The unit vector that is `angles.x` radians to the left of the x axis, and `angles.y` above it.
Vec3 direction_of(Vec2 angles);

/// Moves a camera at `eye` to where it can see `subject`: inside the barriers if the subject is, in
/// front of any obstacle, and above the ground between the two. `scale` is the subject's size
/// against a real car's.
Vec3 in_the_clear(Vec3 eye, Vec3 subject, const track::Track& track, float scale = 1);

/// Looks back from `tail`, which is in the axes of `pose`.
render::CameraView rear_view(const Pose& pose, Vec3 tail);

/// Looks forward from `eye`, turned by `look`. Turned far enough, it becomes the rear view.
render::CameraView on_board_view(const Pose& pose, Vec3 eye, Vec3 tail, Vec2 look);
bool looks_back(Vec2 look);

/// Flies a free camera for some seconds. `move` is forward, left and up, and `turn` is left and up,
/// each from -1 to 1. The camera stays above the ground.
render::CameraView flown(const render::CameraView& from, Vec3 move, Vec2 turn,
                         const track::Track& track, float seconds);

/// Drifts slowly round the front of a parked car, and keeps it to the right of the menus.
render::CameraView showroom_view(const Pose& car, double seconds, float scale = 1);

}  // namespace hairpin::present
