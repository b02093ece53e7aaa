#include "client/scenery/lakes.hpp"

#include <deque>

#include "core/base/error.hpp"

namespace hairpin::scenery {
namespace {

constexpr int shore_cells = 3;
constexpr int largest_lake = 100'000;  // Cells.

glm::ivec2 nearest_sample(const track::Terrain& terrain, Vec2 point) {
  const Vec2 last(terrain.heights.width - 1, terrain.heights.height - 1);
  return glm::clamp((point - terrain.corner) / terrain.cell, Vec2(0), last) + 0.5F;
}

}  // namespace

Lakes::Lakes(const track::Track& track)
    : track_(&track), owners_(track.terrain.heights.width, track.terrain.heights.height) {
  for (std::size_t lake = 1; lake <= track.lakes.size(); ++lake) {
    flood(static_cast<std::uint8_t>(lake));
  }
}

void Lakes::flood(std::uint8_t number) {
  const track::Terrain& terrain = track_->terrain;
  const Vec3 middle = track_->lakes[number - 1].middle;
  // Each with how many cells it is from the water. Water goes first, so that is always the least.
  std::deque<std::pair<glm::ivec2, int>> open{{nearest_sample(terrain, middle), 0}};
  for (int cells = 0; !open.empty(); open.pop_front()) {
    auto [at, ashore] = open.front();
    if (at.x < 0 || at.y < 0 || at.x >= owners_.width || at.y >= owners_.height ||
        owners_.at(at.x, at.y) != 0) {
      continue;
    }
    if (++cells > largest_lake) {
      throw Error("Lake {} of {} covers more than {} cells of the land. Lower its level.", number,
                  track_->title, largest_lake);
    }
    owners_.at(at.x, at.y) = number;
    ashore += ashore > 0 || terrain.vertex(at.x, at.y).z >= middle.z ? 1 : 0;
    for (const glm::ivec2 way : {glm::ivec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
      if (ashore <= shore_cells) {
        open.emplace(ashore == 0 ? open.begin() + 1 : open.end(), at + way, ashore);
      }
    }
  }
}

std::optional<float> Lakes::level_near(Vec2 point) const {
  const glm::ivec2 at = nearest_sample(track_->terrain, point);
  const int number = owners_.at(at.x, at.y);
  return number == 0 ? std::nullopt : std::optional(track_->lakes[number - 1].middle.z);
}

float Lakes::depth_at(Vec2 point) const {
  const auto level = level_near(point);
  return level ? *level - track_->terrain.ground(point).height : -1000;
}

std::vector<MeshData> Lakes::surfaces() const {
  std::vector<MeshData> meshes(track_->lakes.size());
  for (int y = 0; y + 1 < owners_.height; ++y) {
    for (int x = 0; x + 1 < owners_.width; ++x) {
      const int number = owners_.at(x, y);
      if (number == 0) {
        continue;
      }
      const float level = track_->lakes[number - 1].middle.z;
      const auto corner = [&](int east, int north) {
        const Vec3 bed = track_->terrain.vertex(x + east, y + north);
        return Vertex{Vec3(Vec2(bed), level), z_axis, Vec3(0), glm::vec4(level - bed.z)};
      };
      const std::array quad{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
      if (std::ranges::any_of(quad, [](const Vertex& each) { return each.detail.x > 0; })) {
        meshes[number - 1].add_quad(quad);
      }
    }
  }
  return meshes;
}

}  // namespace hairpin::scenery
