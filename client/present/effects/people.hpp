#pragma once

// The skinned figures of content/models/people.glb.

#include "client/animation/limb.hpp"
#include "client/render/scene.hpp"

namespace hairpin::present {

/// The skeleton that they all share. It is read once.
const animation::Skeleton& human_skeleton();

/// One of the file's meshes, bent to `bones`, which are in the world's axes. `hides_head` is for a
/// person whose head the camera is inside.
render::Actor person(const std::string& mesh, const animation::Posture& bones, Vec3 paint,
                     float opacity, bool hides_head);

/// Where a wrist is, for a fist that holds a bar. `bar` runs from the little finger to the thumb.
Pose fist_at(Vec3 grip, Vec3 bar, Vec3 shoulder);

}  // namespace hairpin::present
