#include "core/track/pathfinder.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace hairpin::track {
namespace {

constexpr std::uint8_t done_flag = 0x80;

float no_go_cost(const NavGrid& grid, glm::ivec2 square, std::span<const AvoidedArea> avoided) {
  for (const AvoidedArea& place : avoided) {
    if (glm::distance(Vec2(grid.middle_of(square)), place.middle) < place.radius) {
      return NavGrid::blocked / 4 * grid.cell();
    }
  }
  return 0;
}

}  // namespace

void Pathfinder::make_room(int squares) {
  costs_.reserve(squares);
  arrivals_.reserve(squares);
  candidates_.reserve(std::size_t{2} * squares);
  way_.reserve(squares / 4);
}

void Pathfinder::search(const NavGrid& grid, glm::ivec2 start, std::optional<glm::ivec2> goal,
                        std::span<const AvoidedArea> avoided) {
  const auto later = [](const Candidate& a, const Candidate& b) {
    return a.estimate != b.estimate ? a.estimate > b.estimate : a.index > b.index;
  };
  costs_.assign(static_cast<std::size_t>(size_.x) * size_.y,
                std::numeric_limits<float>::infinity());
  arrivals_.assign(costs_.size(), 0);
  costs_[index_of(start)] = 0;
  candidates_.assign(1, {0, index_of(start)});
  while (!candidates_.empty()) {
    std::pop_heap(candidates_.begin(), candidates_.end(), later);
    const int index = candidates_.back().index;
    candidates_.pop_back();
    const glm::ivec2 square = first_ + glm::ivec2(index % size_.x, index / size_.x);
    if (square == goal) {
      return;
    }
    if ((std::exchange(arrivals_[index], arrivals_[index] | done_flag) & done_flag) != 0) {
      continue;
    }
    for (std::size_t step = 0; step < NavGrid::steps.size(); ++step) {
      const glm::ivec2 next = square + NavGrid::steps[step];
      if (next != glm::clamp(next, first_, first_ + size_ - 1)) {
        continue;
      }
      const float cost = costs_[index] + grid.cost(square, next) + no_go_cost(grid, next, avoided);
      if (const int at = index_of(next); cost < costs_[at] && arrivals_[at] < done_flag) {
        costs_[at] = cost;
        arrivals_[at] = static_cast<std::uint8_t>(step);
        candidates_.push_back(
            {cost + grid.cell() * glm::length(Vec2(goal.value_or(next) - next)), at});
        std::push_heap(candidates_.begin(), candidates_.end(), later);
      }
    }
  }
}

std::span<const Vec3> Pathfinder::find(const NavGrid& grid, Vec2 from, Vec2 to, float margin,
                                       std::span<const AvoidedArea> avoided) {
  first_ = grid.square_at(glm::min(from, to) - margin);
  size_ = grid.square_at(glm::max(from, to) + margin) - first_ + 1;
  const glm::ivec2 start = grid.square_at(from);
  search(grid, start, grid.square_at(to), avoided);
  way_.clear();
  for (glm::ivec2 square = grid.square_at(to); square != start;
       square -= NavGrid::steps[arrivals_[index_of(square)] % done_flag]) {
    way_.push_back(grid.middle_of(square));
  }
  way_.push_back(grid.middle_of(start));
  std::reverse(way_.begin(), way_.end());
  return way_;
}

std::span<const float> Pathfinder::costs_from(const NavGrid& grid, Vec2 from) {
  first_ = {0, 0};
  size_ = grid.size();
  search(grid, grid.square_at(from), std::nullopt, {});
  return costs_;
}

}  // namespace hairpin::track
