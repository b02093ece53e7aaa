#include "client/scenery/builders.hpp"

namespace hairpin::scenery {

Scenery::Scenery(std::shared_ptr<const track::Track> shown, const ai::RacingLine& line)
    : track(std::move(shown)), lakes(*track), cover(*track, lakes), land(*track) {
  add_road_meshes(*track, line, meshes);
  if (track->road.pit_lane()) {
    add_pit_meshes(track->road, meshes);
  }
  dress(*this);
  add_fences(track->road, props, meshes);
  for (MeshData& surface : lakes.surfaces()) {
    meshes.push_back({Coat::water, {}, {}, std::move(surface)});
  }
  std::erase_if(meshes, [](const StaticMesh& mesh) { return mesh.data.indices.empty(); });
  groves = plant_groves(*this);
}

}  // namespace hairpin::scenery
