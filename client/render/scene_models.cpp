#include "client/render/scene_models.hpp"

namespace hairpin::render {
namespace {

void queue_piece(Pass pass, ModelSet& model, const Piece& piece) {
  pass.detail *= piece.detail;
  const float distance = glm::distance(piece.anchor, pass.eye) / pass.detail;
  if (!piece.reach.covers(distance) ||
      (pass.caster != nullptr && !piece.shadow_reach.covers(distance))) {
    return;
  }
  ModelSet::Part& part = model.part(piece.part);
  const float scale = piece.instance.place.w;
  if (!piece.limits.empty()) {
    part.queue(pass, piece.instance, piece.limits);
  } else if (part.levels.size() == track::most_model_levels) {
    part.queue(pass, piece.instance, part.own_limits(scale));
  } else {
    part.queue(pass, piece.instance, std::array{150 + 260 * part.radius * scale});
  }
}

}  // namespace

void SceneModels::drop_unused() {
  std::erase_if(models_, [](const auto& each) { return each.first.expired(); });
}

ModelSet& SceneModels::uploaded(const ModelPointer& model) {
  const auto found = models_.find(model);
  return found != models_.end() ? found->second
                                : models_.emplace(model, ModelSet(*model)).first->second;
}

void SceneModels::draw(const Pass& pass, const Scene& scene) {
  for (const Batch& batch : scene.batches) {
    ModelSet& model = uploaded(batch.model);
    for (const Piece& piece : batch.pieces) {
      queue_piece(pass, model, piece);
    }
    model.draw(pass, batch.material);
  }
  for (const Actor& actor : scene.actors) {
    draw_actor(pass, actor);
  }
}

void SceneModels::draw_actor(const Pass& pass, const Actor& actor) {
  constexpr float radius = 1.6F;      // m
  constexpr float seen_within = 400;  // m
  if (!pass.frustum.sees(scenery::Bounds::around(actor.middle, radius)) ||
      glm::distance(actor.middle, pass.eye) > seen_within) {
    return;
  }
  std::array<glm::vec4, scenery::most_bones> places{};
  std::array<glm::vec4, scenery::most_bones> turns{};
  for (std::size_t bone = 0; bone < actor.bones.size(); ++bone) {
    const bool is_hidden = actor.hidden_bone == bone && pass.caster == nullptr;
    const Instance moved =
        is_hidden ? Instance::at({actor.hidden_at}, 0) : Instance::at(actor.bones[bone]);
    places.at(bone) = moved.place;
    turns.at(bone) = moved.turn;
  }
  pass.gpu.set("bone_places", places);
  pass.gpu.set("bone_turns", turns);
  Material material = pass.caster != nullptr ? *pass.caster : Material{"model", "solid"};
  material.define = "BONES";
  const std::array instance{Instance{.tint = {actor.tint, actor.opacity}}};
  pass.gpu.draw(material, uploaded(actor.model).part(actor.mesh).levels.front().mesh, instance);
}

}  // namespace hairpin::render
