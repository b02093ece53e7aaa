#include "core/track/water.hpp"

#include <deque>

#include "core/base/error.hpp"

namespace hairpin::track {
namespace {

constexpr int shore_cells = 3;
constexpr int largest_lake = 100'000;  // Cells.

}  // namespace

Water::Water(const Terrain& terrain, std::span<const Lake> lakes, std::string_view title)
    : corner_(terrain.corner), cell_(terrain.cell) {
  if (!lakes.empty()) {
    owners_ = GreyImage(terrain.heights.width, terrain.heights.height);
  }
  for (const Lake& lake : lakes) {
    levels_.push_back(lake.middle.z);
    if (!flood(terrain, lake.middle)) {
      throw Error("Lake {} of {} covers more than {} cells of the land. Lower its level.",
                  levels_.size(), title, largest_lake);
    }
  }
}

glm::ivec2 Water::nearest_sample(Vec2 point) const {
  const Vec2 last(owners_.width - 1, owners_.height - 1);
  return glm::clamp((point - corner_) / cell_, Vec2(0), last) + 0.5F;
}

/// Floods the land with the newest lake. Returns false if the lake is too large.
bool Water::flood(const Terrain& terrain, Vec3 middle) {
  // Each queued sample has its distance from the water, in cells. Wet samples go to the front of
  // the queue, so that distance is always the shortest.
  std::deque<std::pair<glm::ivec2, int>> open{{nearest_sample(middle), 0}};
  for (int cells = 0; !open.empty(); open.pop_front()) {
    auto [at, ashore] = open.front();
    if (at.x < 0 || at.y < 0 || at.x >= owners_.width || at.y >= owners_.height ||
        owners_.at(at.x, at.y) != 0) {
      continue;
    }
    if (++cells > largest_lake) {
      return false;
    }
    owners_.at(at.x, at.y) = static_cast<std::uint8_t>(levels_.size());
    ashore += ashore > 0 || terrain.vertex(at.x, at.y).z >= middle.z ? 1 : 0;
    for (const glm::ivec2 way : {glm::ivec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
      if (ashore <= shore_cells) {
        open.emplace(ashore == 0 ? open.begin() + 1 : open.end(), at + way, ashore);
      }
    }
  }
  return true;
}

std::optional<float> Water::level_near(Vec2 point) const {
  if (levels_.empty()) {
    return std::nullopt;
  }
  const glm::ivec2 at = nearest_sample(point);
  const int lake = lake_at(at.x, at.y);
  return lake < 0 ? std::nullopt : std::optional(levels_[lake]);
}

}  // namespace hairpin::track
