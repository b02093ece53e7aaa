#include "core/track/nav_grid.hpp"

namespace hairpin::track {
namespace {

constexpr float most_squares = 600'000;
constexpr float deepest_ford = 0.25F;  // m

void for_each_square(glm::ivec2 first, glm::ivec2 last, auto visit) {
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      visit(glm::ivec2(x, y));
    }
  }
}

}  // namespace

NavGrid::NavGrid(const Track& track, const NavAgent& agent)
    : NavGrid(track, agent, track.terrain.corner, track.terrain.far_corner()) {}

NavGrid::NavGrid(const Track& track, const NavAgent& agent, Vec2 low, Vec2 high)
    : agent_(agent), corner_(glm::clamp(low, track.terrain.corner, track.terrain.far_corner())) {
  const Vec2 span = glm::clamp(high, corner_, track.terrain.far_corner()) - corner_;
  agent_.cell = std::max(agent.cell, std::sqrt(span.x * span.y / most_squares));
  size_ = glm::ivec2(span / cell()) + 1;
  squares_.resize(static_cast<std::size_t>(size_.x) * size_.y);
  for_each_square({0, 0}, size_ - 1, [&](glm::ivec2 square) {
    squares_[index_of(square)] = look_at(track, corner_ + Vec2(square) * cell());
  });
  for (const Obstacle& obstacle : track.obstacles.all()) {
    if (!obstacle.drivable) {
      block(obstacle);
    }
  }
  if (!agent_.slides) {
    fence_off_ledges();
  }
  keep_margins();
}

NavGrid::Square NavGrid::look_at(const Track& track, Vec2 point) const {
  const Ground ground = track.ground_below(Vec3(point, 1e6F));
  const float slope = glm::length(Vec2(ground.normal)) / ground.normal.z;
  const float depth = track.depth_at(Vec3(point, ground.height));
  if (agent_.slides) {
    return {ground.height, depth > 0 ? blocked : (ground.surface == Surface::rock ? 4.0F : 1.0F)};
  }
  if (slope > agent_.steepest || depth > deepest_ford) {
    return {ground.height, blocked, -Vec2(ground.normal) / ground.normal.z};
  }
  const SurfaceTraits& surface = traits(ground.surface);
  const float going = std::max(1 + 8 * (surface.rolling_resistance - 0.05F), 1.0F);
  return {ground.height, going + 2 * square(slope / agent_.steepest) + (depth > 0 ? 3.0F : 0),
          -Vec2(ground.normal) / ground.normal.z};
}

void NavGrid::block(const Obstacle& obstacle) {
  const Vec2 middle(obstacle.box.pose.position);
  const Vec2 reach = Vec2(obstacle.extent) + agent_.clearance;
  for_each_square(square_at(middle - reach), square_at(middle + reach), [&](glm::ivec2 square) {
    const Vec3 at = middle_of(square) + agent_.clearance / 2 * z_axis;
    // An obstacle that is overhead or buried blocks nothing.
    const bool is_level =
        std::abs(obstacle.box.pose.position.z - at.z) < obstacle.extent.z + agent_.clearance / 2;
    if (is_level && glm::distance(at, obstacle.box.nearest_to(at)) < agent_.clearance) {
      squares_[index_of(square)].slowness = blocked;
    }
  });
}

/// Blocks the squares at both the top and the foot of a ledge.
void NavGrid::fence_off_ledges() {
  const float tallest_step = 0.15F * cell();
  for_each_square({0, 0}, size_ - 2, [&](glm::ivec2 square) {
    Square& own = squares_[index_of(square)];
    for (const glm::ivec2 step : std::span(steps).first(2)) {
      if (Square& other = squares_[index_of(square + step)];
          std::abs(other.height - own.height -
                   glm::dot(own.slope + other.slope, Vec2(step)) * cell() / 2) > tallest_step) {
        own.slowness = other.slowness = blocked;
      }
    }
  });
}

/// Makes the squares beside blocked ones slower, so that routes keep clear where they can.
void NavGrid::keep_margins() {
  for_each_square({0, 0}, size_ - 1, [&](glm::ivec2 square) {
    if (is_open(square)) {
      return;
    }
    for (const glm::ivec2 step : steps) {
      if (holds(square + step) && slowness(square + step) < 6) {
        squares_[index_of(square + step)].slowness += 0.6F;
      }
    }
  });
}

float NavGrid::cost(glm::ivec2 from, glm::ivec2 to) const {
  const float run = cell() * (from.x != to.x && from.y != to.y ? std::numbers::sqrt2_v<float> : 1);
  const float grade = (squares_[index_of(to)].height - squares_[index_of(from)].height) / run;
  // A snowboard needs some slope to keep going, and is thrown by a cliff.
  const float hill = agent_.slides
                         ? 12 * std::max(grade + 0.15F, 0.0F) + 6 * std::max(-grade - 0.8F, 0.0F)
                         : std::max(grade, 0.0F);
  return run * (slowness(to) + hill);
}

bool NavGrid::is_clear(Vec2 from, Vec2 to, float most) const {
  const int count = 1 + static_cast<int>(2 * glm::distance(from, to) / cell());
  for (int i = 1; i <= count; ++i) {
    if (slowness(square_at(
            glm::mix(from, to, static_cast<float>(i) / static_cast<float>(count)))) >= most) {
      return false;
    }
  }
  return true;
}

}  // namespace hairpin::track
