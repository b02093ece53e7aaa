#include "client/present/effects/figure.hpp"

namespace hairpin::present {

render::Piece Figure::piece() const {
  render::Piece made{part, render::Instance::at(pose, scale)};
  made.instance.tint = {tint, opacity};
  return made;
}

scenery::Model figure_model(const track::Objects& objects, const scenery::Model& own) {
  scenery::Model model = scenery::load_model("markers");
  model.merge(scenery::load_model("props"));
  for (const track::PropKind& kind : objects.kinds) {
    if (!own.contains(kind.model + "_LOD_0")) {
      model.try_emplace(kind.model, scenery::stand_in_for(kind));
    }
  }
  model.insert(own.begin(), own.end());
  return model;
}

}  // namespace hairpin::present
