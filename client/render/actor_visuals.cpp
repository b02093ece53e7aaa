#include "client/render/actor_visuals.hpp"

namespace hairpin::render {

void ActorVisuals::draw(const Pass& pass, std::span<const scenery::Actor> actors) {
  constexpr float radius = 1.6F;      // m about the hips
  constexpr float seen_within = 400;  // m
  Style style = pass.caster != nullptr ? *pass.caster : Style{"model", "solid"};
  style.define = "BONES";
  for (const scenery::Actor& actor : actors) {
    const Vec3 hips = actor.bones.front().position;
    if (!pass.frustum.sees(scenery::Bounds::around(hips, radius)) ||
        glm::distance(hips, pass.eye) > seen_within) {
      continue;
    }
    const animation::Skeleton& skeleton = scenery::people().skeleton;
    std::array<glm::vec4, scenery::most_bones> places{};
    std::array<glm::vec4, scenery::most_bones> turns{};
    for (std::size_t bone = 0; bone < actor.bones.size(); ++bone) {
      const bool is_hidden =
          actor.is_headless && pass.caster == nullptr && skeleton.bones[bone].name == "head";
      const Instance moved =
          is_hidden
              ? Instance::at(actor.bones[bone], 0)
              : Instance::at(animation::within(actor.bones[bone], skeleton.bones[bone].unbind));
      places.at(bone) = moved.place;
      turns.at(bone) = moved.turn;
    }
    pass.gpu.set("bone_places", places);
    pass.gpu.set("bone_turns", turns);
    const std::array instance{Instance{.tint = {actor.tint, actor.opacity}}};
    pass.gpu.draw(
        style,
        meshes_.try_emplace(actor.mesh, scenery::people().meshes.at(actor.mesh)).first->second,
        instance);
  }
}

}  // namespace hairpin::render
