#pragma once

#include "core/track/track.hpp"

namespace hairpin::track {

/// Describes the vehicle that a NavGrid is made for.
struct NavAgent {
  float cell = 4;          ///< m between the places that are looked at
  float clearance = 2.5F;  ///< m to keep from obstacles
  float steepest = 0.45F;  ///< Rise over run.
  /// Whether it slides with no engine. Climbing is then costly, no slope is too steep to go down,
  /// and only snow is quick.
  bool slides = false;
};

/// Open country as squares, each with its height and with how slow it is to cross.
class NavGrid {
 public:
  /// Covers the part of the terrain between two corners. A large part gets larger squares.
  NavGrid(const Track& track, const NavAgent& agent, Vec2 low, Vec2 high);
  /// Covers the whole terrain.
  NavGrid(const Track& track, const NavAgent& agent);

  glm::ivec2 size() const { return size_; }
  float cell() const { return agent_.cell; }
  int index_of(glm::ivec2 square) const { return square.y * size_.x + square.x; }
  bool holds(glm::ivec2 square) const {
    return square.x >= 0 && square.y >= 0 && square.x < size_.x && square.y < size_.y;
  }
  /// Returns the square of the grid that is nearest to `point`.
  glm::ivec2 square_at(Vec2 point) const {
    return glm::clamp((point - corner_) / cell() + 0.5F, Vec2(0), Vec2(size_ - 1));
  }
  Vec3 middle_of(glm::ivec2 square) const {
    return {corner_ + Vec2(square) * cell(), squares_[index_of(square)].height};
  }

  /// How slow a square is to cross: from 1, on level ground that grips, up to `blocked`.
  float slowness(glm::ivec2 square) const { return squares_[index_of(square)].slowness; }
  bool is_open(glm::ivec2 square) const { return slowness(square) < blocked; }

  /// The cost of a step to one of the eight neighbouring squares, in metres of the best ground. A
  /// blocked square is only very costly, so that there is a way out of anywhere.
  float cost(glm::ivec2 from, glm::ivec2 to) const;

  /// Whether the straight way crosses nothing that is blocked, too steep, or slower than `most`.
  bool is_clear(Vec2 from, Vec2 to, float most = blocked) const;

  static constexpr float blocked = 200;
  static constexpr std::array<glm::ivec2, 8> steps{
      {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

 private:
  struct Square {
    float height = 0;
    float slowness = 1;
    Vec2 slope{0};  ///< Rise for each metre east and north.
  };

  Square look_at(const Track& track, Vec2 point) const;
  void block(const Obstacle& obstacle);
  void fence_off_ledges();
  void keep_margins();

  NavAgent agent_;
  Vec2 corner_;
  glm::ivec2 size_{0};
  std::vector<Square> squares_;
};

}  // namespace hairpin::track
