#include "core/track/obstacles.hpp"

#include <numeric>

#include "core/base/error.hpp"

namespace hairpin::track {

float Obstacle::top_at(Vec2 point) const {
  const Vec3 up = box.pose.up();
  const Vec3 middle = box.pose.position + up * box.half.z;
  return middle.z - glm::dot(Vec2(up), point - Vec2(middle)) / up.z;
}

Obstacles::Obstacles(const Objects& objects) {
  constexpr float most_cells_a_side = 256;
  constexpr std::size_t most_entries = 4'000'000;
  constexpr float steepest_top = 0.5F;  // The cosine of its slope.
  Vec2 low(1e9F);
  Vec2 high(-1e9F);
  for (const Prop& prop : objects.fixed) {
    const PropKind& kind = objects.kinds[prop.kind];
    for (const Volume& volume : kind.volumes) {
      const Box box = box_of(volume, prop.place.pose(), prop.scale);
      obstacles_.push_back({box, box.extent(), volume.material.value_or(kind.material),
                            kind.drivable && box.pose.up().z > steepest_top &&
                                box.shape != Shape::sphere && box.shape != Shape::capsule});
      low = glm::min(low, Vec2(box.pose.position - box.extent()) - widest_reach);
      high = glm::max(high, Vec2(box.pose.position + box.extent()) + widest_reach);
    }
  }
  if (obstacles_.empty()) {
    return;
  }
  corner_ = low;
  cell_ = std::max(std::max(high.x - low.x, high.y - low.y) / most_cells_a_side, 1.0F);
  cells_ = glm::ivec2((high - low) / cell_) + 2;

  std::vector<std::pair<int, std::uint32_t>> entries;
  for (std::uint32_t index = 0; index < obstacles_.size(); ++index) {
    const Vec2 middle = Vec2(obstacles_[index].box.pose.position) - corner_;
    const Vec2 reach = Vec2(obstacles_[index].extent) + widest_reach;
    const glm::ivec2 first(glm::max(middle - reach, 0.0F) / cell_);
    const glm::ivec2 last((middle + reach) / cell_);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        entries.emplace_back(y * cells_.x + x, index);
      }
    }
    if (entries.size() > most_entries) {
      throw Error("too many large props overlap");
    }
  }
  std::ranges::sort(entries);
  starts_.assign(cells_.x * cells_.y + 1, 0);
  for (const auto& [cell, index] : entries) {
    ++starts_[cell + 1];
    entries_.push_back(index);
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

std::span<const std::uint32_t> Obstacles::around(Vec2 point) const {
  const Vec2 at = (point - corner_) / cell_;
  if (!(at.x >= 0 && at.y >= 0 && at.x < static_cast<float>(cells_.x) &&
        at.y < static_cast<float>(cells_.y))) {
    return {};
  }
  const int cell = static_cast<int>(at.y) * cells_.x + static_cast<int>(at.x);
  return std::span(entries_).subspan(starts_[cell], starts_[cell + 1] - starts_[cell]);
}

std::optional<Ground> Obstacles::top_below(Vec3 point, float reach) const {
  std::optional<Ground> best;
  for (const std::uint32_t index : around(point)) {
    const Obstacle& obstacle = obstacles_[index];
    const Vec3 apart = glm::abs(point - obstacle.box.pose.position);
    if (!obstacle.drivable || apart.x > obstacle.extent.x || apart.y > obstacle.extent.y) {
      continue;
    }
    const float height = obstacle.top_at(point);
    if (height <= point.z + reach && (!best || height > best->height) &&
        obstacle.box.has_top_at(obstacle.box.to_local({point.x, point.y, height}))) {
      best = {height, obstacle.box.pose.up(),
              obstacle.material == Material::stone ? Surface::rock : Surface::asphalt};
    }
  }
  return best;
}

}  // namespace hairpin::track
