#pragma once

#include "client/render/model_set.hpp"
#include "client/render/scene.hpp"

namespace hairpin::render {

/// Draws a scene's batches and actors, and keeps their models on the GPU.
class SceneModels {
 public:
  /// Frees the models that no scene can use any more. Call it once a frame.
  void drop_unused();

  void draw(const Pass& pass, const Scene& scene);

 private:
  ModelSet& uploaded(const ModelPointer& model);
  void draw_actor(const Pass& pass, const Actor& actor);

  std::map<std::weak_ptr<const scenery::Model>, ModelSet, std::owner_less<>> models_;
};

}  // namespace hairpin::render
