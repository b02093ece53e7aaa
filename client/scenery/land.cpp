#include "client/scenery/land.hpp"

#include "client/scenery/cover.hpp"

namespace hairpin::scenery {
namespace {

constexpr float mountain_ring = 2600;  // m wide
constexpr float foothills = 150;       // m off the terrain, where the land starts to rise

int cell_of(int level) {
  return 1 << level;
}

/// The height of the mountains, `outside` metres off the terrain.
float mountains(Vec2 at, float outside) {
  const auto ridges = [&](float size) {
    const Vec2 turned = Vec2(0.8F * at.x + 0.6F * at.y, 0.8F * at.y - 0.6F * at.x) / size;
    return 1 - std::abs(patchiness(turned) + patchiness(at / size + 9.5F) - 1) * 1.6F;
  };
  const float peaks = 0.7F * square(ridges(1150)) + 0.22F * ridges(430) + 0.08F * ridges(170);
  return peaks * (260 + 420 * patchiness(at / 2300.0F)) *
         glm::smoothstep(foothills, 0.8F * mountain_ring, outside);
}

}  // namespace

Land::Land(const track::Track& track) : track_(&track) {
  const track::Terrain& terrain = track.terrain;
  const int wanted = std::max(terrain.heights.width, terrain.heights.height) +
                     static_cast<int>(2 * mountain_ring / terrain.cell);
  while (chunk_cells * cell_of(root_.level) < wanted) {
    ++root_.level;
  }
  // On the lattice of the level above, so that every level's samples are multiples of its cell.
  const int cell = cell_of(root_.level + 1);
  root_.x = (terrain.heights.width / 2 + cell / 2) / cell * cell - cell * chunk_cells / 4;
  root_.y = (terrain.heights.height / 2 + cell / 2) / cell * cell - cell * chunk_cells / 4;
  keep_below_road();
}

void Land::keep_below_road() {
  const track::Road& road = track_->road;
  const track::Terrain& terrain = track_->terrain;
  for (int node = 0; node < road.segment_count(); node += 2) {
    const track::RoadSection section = road.section(road.node_distance(node));
    for (const float across : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F}) {
      const Vec3 point = section.point(across * section.side(across).barrier);
      for (int level = 1; level <= root_.level; ++level) {
        const int cell = cell_of(level);
        const float size = terrain.cell * static_cast<float>(cell);
        const glm::ivec2 first(glm::floor((Vec2(point) - terrain.corner) / size));
        for (int corner = 0; corner < 4; ++corner) {
          const glm::ivec2 at = (first + glm::ivec2(corner % 2, corner / 2)) * cell;
          float& ceiling = ceilings_.try_emplace({level, at.x, at.y}, point.z).first->second;
          ceiling = std::min(ceiling, point.z - 0.4F);
        }
      }
    }
  }
}

float Land::height_at(int x, int y) const {
  const track::Terrain& terrain = track_->terrain;
  const Vec3 nearest = terrain.vertex(x, y);
  const Vec2 at = terrain.corner + Vec2(x, y) * terrain.cell;
  const float outside = glm::distance(at, Vec2(nearest));
  return nearest.z + (outside > foothills ? mountains(at, outside) : 0);
}

float Land::height_at(int level, int x, int y) const {
  const auto ceiling = ceilings_.find({level, x, y});
  return ceiling == ceilings_.end() ? height_at(x, y) : std::min(height_at(x, y), ceiling->second);
}

Vec3 Land::normal_at(int level, int x, int y) const {
  const int cell = cell_of(std::max(level - 1, 0));
  return glm::normalize(Vec3(height_at(x - cell, y) - height_at(x + cell, y),
                             height_at(x, y - cell) - height_at(x, y + cell),
                             2 * track_->terrain.cell * static_cast<float>(cell)));
}

Vertex Land::vertex_at(int level, int x, int y) const {
  // In the parent chunk this point is a vertex too, or halfway along an edge or a diagonal.
  const int cell = cell_of(level);
  const int east = std::abs(x) / cell % 2 * cell;
  const int north = std::abs(y) / cell % 2 * cell;
  const float coarse =
      (height_at(level + 1, x - east, y - north) + height_at(level + 1, x + east, y + north)) / 2;
  const Vec2 at = track_->terrain.corner + Vec2(x, y) * track_->terrain.cell;
  return {Vec3(at, height_at(level, x, y)), normal_at(level, x, y),
          (normal_at(level + 1, x - east, y - north) + normal_at(level + 1, x + east, y + north)) /
              2.0F,
          glm::vec4(coarse, 0, 0, 0)};
}

/// A height that is below the land at a sample, at any neighbour's level of detail.
float Land::hem_at(int level, glm::ivec2 sample) const {
  float lowest = height_at(level, sample.x, sample.y);
  for (int coarser = level + 1; coarser <= level + 3; ++coarser) {
    const int cell = cell_of(coarser);
    for (const int rounding : {0, cell - 1}) {
      const glm::ivec2 at = (sample + rounding) & -cell;
      lowest = std::min(lowest, height_at(coarser, at.x, at.y));
    }
  }
  // Also allow for what a finer chunk does between samples.
  return lowest - 0.4F * track_->terrain.cell * static_cast<float>(cell_of(level));
}

MeshData Land::mesh_of(Chunk chunk) const {
  constexpr int side = chunk_cells + 1;
  const int cell = cell_of(chunk.level);
  MeshData mesh;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      mesh.vertices.push_back(vertex_at(chunk.level, chunk.x + x * cell, chunk.y + y * cell));
      if (const int corner = y * side + x; x < chunk_cells && y < chunk_cells) {
        mesh.join_quad(corner, corner + 1, corner + side + 1, corner + side);
      }
    }
  }
  const std::array<std::pair<int, int>, 4> edges{
      {{0, 1}, {side - 1, side}, {side * side - 1, -1}, {side * (side - 1), -side}}};
  for (const auto& [start, step] : edges) {
    for (int i = 0; i < side; ++i) {
      const int top = start + i * step;
      const auto bottom = static_cast<std::uint32_t>(mesh.vertices.size());
      Vertex hanging = mesh.vertices[top];
      hanging.position.z = hanging.detail.x = hem_at(
          chunk.level, glm::ivec2(chunk.x, chunk.y) + cell * glm::ivec2(top % side, top / side));
      mesh.vertices.push_back(hanging);
      if (i > 0) {
        mesh.join_quad(bottom - 1, bottom, top, top - step);
      }
    }
  }
  return mesh;
}

Bounds Land::bounds_of(Chunk chunk) const {
  const auto [found, is_new] = bounds_.try_emplace(chunk);
  Bounds& box = found->second;
  const track::Terrain& terrain = track_->terrain;
  const int cell = cell_of(chunk.level);
  for (int i = 0; is_new && i < square(chunk_cells + 1); ++i) {
    const int x = chunk.x + i % (chunk_cells + 1) * cell;
    const int y = chunk.y + i / (chunk_cells + 1) * cell;
    // The margin is for what finer and coarser levels may do between these samples.
    const float margin = 0.7F * terrain.cell * static_cast<float>(cell);
    for (const float way : {-margin, margin}) {
      box.add(Vec3(terrain.corner + Vec2(x, y) * terrain.cell, height_at(chunk.level, x, y) + way));
    }
  }
  return box;
}

bool Land::depends_on(Chunk chunk, const track::Area& samples) {
  const int cell = cell_of(chunk.level);
  const glm::ivec2 first = glm::ivec2(chunk.x, chunk.y) - 2 * cell;
  const glm::ivec2 last = first + (chunk_cells + 4) * cell;
  return !track::Area{glm::max(first, samples.low), glm::min(last, samples.high)}.empty();
}

void Land::refresh(const track::Area& samples) {
  std::erase_if(bounds_, [&](const auto& each) { return depends_on(each.first, samples); });
}

std::vector<ChosenChunk> Land::choose(const Frustum& frustum, Vec3 eye, float detail) const {
  std::vector<ChosenChunk> chosen;
  std::vector<ChosenChunk> open{{root_}};
  while (!open.empty()) {
    const ChosenChunk next = open.back();
    open.pop_back();
    const auto [level, x, y] = next.chunk;
    const Bounds box = bounds_of(next.chunk);
    if (!frustum.sees(box)) {
      continue;
    }
    const float distance = box.distance_to(eye);
    const float nearness = distance / (detail * (box.high.x - box.low.x));
    if (level == 0 || nearness >= 1) {
      chosen.push_back({next.chunk, next.coarseness, distance});
      continue;
    }
    const int half = chunk_cells * cell_of(level - 1);
    for (int child = 0; child < 4; ++child) {
      open.push_back({{level - 1, x + child % 2 * half, y + child / 2 * half},
                      glm::smoothstep(0.6F, 1.0F, nearness)});
    }
  }
  std::ranges::sort(chosen, {}, &ChosenChunk::distance);
  return chosen;
}

}  // namespace hairpin::scenery
