#include "client/present/effects/people.hpp"

#include "client/animation/skeleton_file.hpp"
#include "core/physics/placement.hpp"
#include "platform/files.hpp"

namespace hairpin::present {

const animation::Skeleton& human_skeleton() {
  static const animation::Skeleton skeleton =
      animation::parse_skeleton(read_file(scenery::model_path("people")));
  return skeleton;
}

render::Actor person(const std::string& mesh, const animation::Posture& bones, Vec3 paint,
                     float opacity, bool hides_head) {
  static const render::ModelPointer model =
      std::make_shared<scenery::Model>(scenery::load_model("people"));
  const animation::Skeleton& skeleton = human_skeleton();
  render::Actor actor{model, mesh, bones.front().position, bones, paint, opacity};
  for (std::size_t bone = 0; bone < bones.size(); ++bone) {
    actor.bones[bone] = animation::within(bones[bone], skeleton.bones[bone].unbind);
  }
  if (hides_head) {
    actor.hidden_bone = skeleton.bone("head");
    actor.hidden_at = bones.at(*actor.hidden_bone).position;
  }
  return actor;
}

Pose fist_at(Vec3 grip, Vec3 bar, Vec3 shoulder) {
  constexpr float wrist_to_grip = 0.06F;  // m
  // A hand hangs down from its wrist, with its thumb forward.
  const Vec3 back = shoulder - grip - 0.15F * z_axis;
  const Vec3 up = glm::normalize(back - bar * glm::dot(back, bar) + 1e-4F);
  return {grip + wrist_to_grip * up, physics::facing(bar, up)};
}

}  // namespace hairpin::present
