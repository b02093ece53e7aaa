#pragma once

#include "client/render/model_set.hpp"
#include "client/scenery/figures.hpp"

namespace hairpin::render {

inline Instance instance_of(const scenery::Figure& figure) {
  Instance instance = Instance::at(figure.pose, figure.scale);
  instance.tint = {figure.tint, figure.opacity};
  return instance;
}

/// Draws the figures of one track.
class FigureVisuals {
 public:
  explicit FigureVisuals(const track::Furniture& furniture)
      : model_(scenery::figure_model(furniture)) {}

  void draw(const Pass& pass, std::span<const scenery::Figure> figures) {
    for (const scenery::Figure& figure : figures) {
      ModelSet::Part& part = model_.part(figure.model);
      part.queue(pass, instance_of(figure), std::array{150 + 260 * part.radius * figure.scale});
    }
    model_.draw(pass, {"model", "solid"});
  }

 private:
  ModelSet model_;
};

}  // namespace hairpin::render
