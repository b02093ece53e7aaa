#include "client/scenery/builders.hpp"

namespace hairpin::scenery {
namespace {

void add_nature(Scenery& scenery) {
  for (MeshData& surface : scenery.lakes.surfaces()) {
    scenery.meshes.push_back({Shading::water, {}, {}, std::move(surface)});
  }
  std::erase_if(scenery.meshes, [](const StaticMesh& mesh) { return mesh.data.indices.empty(); });
  std::ranges::move(plant_groves(scenery), std::back_inserter(scenery.groves));
}

}  // namespace

Scenery::Scenery(std::shared_ptr<const track::Track> shown, const LineOffset& line)
    : track(std::move(shown)), lakes(*track), cover(*track, lakes), land(*track) {
  add_road_meshes(*track, line, meshes);
  if (track->road.pit_lane()) {
    add_pit_meshes(track->road, meshes);
  }
  dress(*this);
  add_fences(track->road, props, meshes);
  furnish(*this);
  add_nature(*this);
}

Scenery::Scenery(std::shared_ptr<const track::Track> shown)
    : track(std::move(shown)), lakes(*track), cover(*track, lakes), land(*track) {
  furnish(*this);
  add_nature(*this);
}

}  // namespace hairpin::scenery
