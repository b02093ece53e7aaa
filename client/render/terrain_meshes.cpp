#include "client/render/track_meshes.hpp"

namespace hairpin::render {
namespace {

constexpr int cells_per_mesh = 40;

/// The terrain's shader takes the splat map's weights as `colour`.
Vertex terrain_vertex(const track::Terrain& terrain, int x, int y) {
  const Vec3 east = terrain.vertex(x + 1, y) - terrain.vertex(x - 1, y);
  const Vec3 north = terrain.vertex(x, y + 1) - terrain.vertex(x, y - 1);
  const Vec3 weights(terrain.splat.at(x, y, 0), terrain.splat.at(x, y, 1),
                     terrain.splat.at(x, y, 2));
  return {terrain.vertex(x, y), glm::normalize(glm::cross(east, north)),
          weights / std::max(weights.x + weights.y + weights.z, 1.0F)};
}

}  // namespace

void add_terrain_meshes(const track::Terrain& terrain, std::vector<StaticMesh>& meshes) {
  for (int south = 0; south < terrain.heights.height - 1; south += cells_per_mesh) {
    for (int west = 0; west < terrain.heights.width - 1; west += cells_per_mesh) {
      const int columns = std::min(cells_per_mesh + 1, terrain.heights.width - west);
      const int rows = std::min(cells_per_mesh + 1, terrain.heights.height - south);
      MeshData& mesh = meshes.emplace_back(StaticMesh{{}, "terrain"}).data;
      for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
          mesh.vertices.push_back(terrain_vertex(terrain, west + x, south + y));
          if (const int corner = y * columns + x; x + 1 < columns && y + 1 < rows) {
            mesh.join_quad(corner, corner + 1, corner + columns + 1, corner + columns);
          }
        }
      }
    }
  }
}

}  // namespace hairpin::render
