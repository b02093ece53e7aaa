#pragma once

#include <map>

#include "client/scenery/mesh_data.hpp"

namespace hairpin::present {

/// The marks that tyres have left. The oldest give way to new ones.
class SkidMarks {
 public:
  static constexpr std::size_t capacity = 2500;  ///< Quads.

  /// Says where a tyre is now, and how dark a mark it leaves, from 0 to 1. `left` is along its
  /// axle.
  void follow(int tyre, Vec3 contact, Vec3 left, float darkness, float half_width = 0.16F);

  /// The marks, as content/shaders/shade.frag takes them.
  const scenery::MeshData& mesh() const { return mesh_; }

 private:
  using Edge = std::array<scenery::Vertex, 2>;

  std::map<int, Edge> ends_;  ///< The open end of each mark that is being made.
  scenery::MeshData mesh_;
  std::size_t next_ = 0;
};

}  // namespace hairpin::present
