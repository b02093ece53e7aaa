#include "client/scenery/people.hpp"

#include "client/animation/skeleton_file.hpp"
#include "platform/files.hpp"
#include "core/sim/car_dynamics.hpp"

namespace hairpin::scenery {

const Rig& people() {
  static const Rig rig = {animation::parse_skeleton(read_file(model_path("people"))),
                          load_model("people")};
  return rig;
}

Pose fist_at(Vec3 grip, Vec3 bar, Vec3 shoulder) {
  constexpr float wrist_to_grip = 0.06F;  // m
  // A hand hangs down from its wrist, with its thumb forward.
  const Vec3 back = shoulder - grip - 0.15F * z_axis;
  const Vec3 up = glm::normalize(back - bar * glm::dot(back, bar) + 1e-4F);
  return {grip + wrist_to_grip * up, sim::facing(bar, up)};
}

}  // namespace hairpin::scenery
