#pragma once

// A track's geometry, in parts. None of them touches Ogre.

#include "client/render/mesh_data.hpp"
#include "core/ai/racing_line.hpp"
#include "core/track/track.hpp"

namespace hairpin::render {

/// Asphalt, kerbs, verges, barriers, bridges and the grid's markings. Rubber is laid along `line`.
void add_road_meshes(const track::Track& track, const ai::RacingLine& line,
                     std::vector<StaticMesh>& meshes);

/// The pit wall, and the paint of the lane and its boxes.
void add_pit_meshes(const track::Road& road, std::vector<StaticMesh>& meshes);

void add_terrain_meshes(const track::Terrain& terrain, std::vector<StaticMesh>& meshes);

/// Trees from the vegetation map, a gantry at each end of the lap, and stands and garages where
/// they fit.
void add_scenery_meshes(const track::Track& track, std::vector<StaticMesh>& meshes);

inline std::vector<StaticMesh> track_meshes(const track::Track& track, const ai::RacingLine& line) {
  std::vector<StaticMesh> meshes;
  add_road_meshes(track, line, meshes);
  if (track.road.pit_lane()) {
    add_pit_meshes(track.road, meshes);
  }
  add_terrain_meshes(track.terrain, meshes);
  add_scenery_meshes(track, meshes);
  return meshes;
}

}  // namespace hairpin::render
