#pragma once

#include "core/track/nav_grid.hpp"

namespace hairpin::track {

/// A place to keep out of for now.
struct AvoidedArea {
  Vec2 middle{0};
  float radius = 0;  ///< m
};

/// Finds the cheapest routes over a NavGrid. After `make_room`, a search of up to that many squares
/// allocates nothing.
class Pathfinder {
 public:
  void make_room(int squares);

  /// Searches by A*, among the squares within `margin` metres of the box round both ends. Returns
  /// the middle of each square on the route. The result is valid until the next search.
  std::span<const Vec3> find(const NavGrid& grid, Vec2 from, Vec2 to, float margin,
                             std::span<const AvoidedArea> avoided = {});

  /// The cost of the way from `from` to each square of the grid.
  std::span<const float> costs_from(const NavGrid& grid, Vec2 from);

 private:
  struct Candidate {
    float estimate;  ///< The cost so far, and the least that the rest could be.
    int index;
  };

  /// With no `goal`, the search reaches every square.
  void search(const NavGrid& grid, glm::ivec2 start, std::optional<glm::ivec2> goal,
              std::span<const AvoidedArea> avoided);
  int index_of(glm::ivec2 square) const {
    return (square.y - first_.y) * size_.x + square.x - first_.x;
  }

  glm::ivec2 first_{0};  ///< The lowest corner of the searched squares.
  glm::ivec2 size_{0};
  std::vector<float> costs_;
  /// For each square, the step that reached it and whether it is done.
  std::vector<std::uint8_t> arrivals_;
  std::vector<Candidate> candidates_;
  std::vector<Vec3> way_;
};

}  // namespace hairpin::track
