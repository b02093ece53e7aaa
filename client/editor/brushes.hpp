#pragma once

#include "client/editor/draft.hpp"

namespace hairpin::editor {

enum class BrushKind { raise, lower, smooth, flatten, paint, plant, clear };

struct Brush {
  /// Its radius, at most, so that one dab is always quick.
  static constexpr float widest_in_cells = 64;

  BrushKind kind = BrushKind::raise;
  float radius = 40;      ///< m
  float strength = 0.5F;  ///< 0 to 1
  int layer = 0;          ///< Of the splat map, for `paint`.
  float level = 0;        ///< m, for `flatten`

  bool reshapes() const { return kind <= BrushKind::flatten; }
  std::string_view step_name() const;
};

/// Holds the brush at a place for a moment, in the open step, which it begins if need be. Returns
/// the terrain's samples that it may have changed.
track::Area dab(Draft& draft, const Brush& brush, Vec2 at, float seconds);

}  // namespace hairpin::editor
