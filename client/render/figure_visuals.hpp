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
  explicit FigureVisuals(const track::Furniture& furniture, const scenery::Model& own = {})
      : model_(scenery::figure_model(furniture, own)) {}

  void draw(const Pass& pass, std::span<const scenery::Figure> figures) {
    for (const scenery::Figure& figure : figures) {
      ModelSet::Part& part = model_.part(figure.model);
      if (part.levels.size() == track::most_model_levels) {
        part.queue(pass, instance_of(figure), part.own_limits(figure.scale));
      } else {
        part.queue(pass, instance_of(figure), std::array{150 + 260 * part.radius * figure.scale});
      }
    }
    model_.draw(pass, {"model", "solid"});
  }

 private:
  ModelSet model_;
};

}  // namespace hairpin::render
