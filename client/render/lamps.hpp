#pragma once

#include <functional>

#include "client/render/viewpoint.hpp"
#include "client/scenery/light_grid.hpp"

namespace hairpin::render {

/// Gives point and spot lights, and the shadows of the nearest, to content/shaders/lamps.glsl.
class Lamps {
 public:
  /// A fixed light's shadows of fixed things are drawn once, and kept while the light stays near.
  struct Casters {
    std::function<void(const Pass&)> fixed;
    std::function<void(const Pass&)> moving;
  };

  /// `lights` are nearest first. Without `casters` there are no shadows.
  void draw(Gpu& gpu, const Viewpoint& view, std::span<const scenery::Light> lights,
            const Casters* casters);
  /// Sorts the same lights into the cells of another view.
  void look_from(const Viewpoint& view, std::span<const scenery::Light> lights) const;

 private:
  /// Room in the map for one light: six tiles for a point, and one for a spot.
  struct Slot {
    int tile;
    bool for_spot;
    std::optional<Vec3> kept = {};  ///< The light whose fixed shadows are kept here.
  };

  /// For each light: its first tile plus how far its shadow has faded, or -1.
  std::vector<float> cast_shadows(Gpu& gpu, Vec3 eye, std::span<const scenery::Light> lights,
                                  const Casters& casters);
  void draw_slot(Gpu& gpu, Slot& slot, const scenery::Light& light, const Casters& casters);

  Texture lists_{
      {scenery::LightGrid::cell_capacity,
       scenery::LightGrid::cells.x* scenery::LightGrid::cells.y* scenery::LightGrid::cells.z},
      Format::grey};
  Texture data_{{3, scenery::most_lights}, Format::precise};
  std::optional<Texture> shadow_map_;
  std::vector<Slot> slots_{{0, false}, {6, false}, {12, true}, {13, true},
                           {14, true}, {15, true}, {16, true}, {17, true}};
};

}  // namespace hairpin::render
