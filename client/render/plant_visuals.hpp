#pragma once

#include "client/render/model_set.hpp"
#include "client/scenery/scenery.hpp"

namespace hairpin::render {

/// Trees, as models near and as cards far, and grass. The scenery must outlive it.
class PlantVisuals {
 public:
  PlantVisuals(Gpu& gpu, const scenery::Scenery& scenery);

  void draw_trees(const Pass& pass);
  void draw_cards(const Pass& pass);
  void draw_grass(const Pass& pass);

 private:
  const scenery::Scenery& scenery_;
  ModelSet models_{scenery::load_model("plants")};
  std::vector<GpuMesh> cards_;                                  ///< For each grove.
  std::map<std::pair<int, int>, std::vector<Instance>> lawns_;  ///< Those near the camera.
};

}  // namespace hairpin::render
