#pragma once

#include "client/editor/draft.hpp"

namespace hairpin::editor {

enum class BrushKind { raise, lower, smooth, flatten, paint, plant, clear };

struct Brush {
  /// The largest radius, which keeps one dab quick.
  static constexpr float widest_in_cells = 64;

  BrushKind kind = BrushKind::raise;
  float radius = 40;      ///< m
  float strength = 0.5F;  ///< 0 to 1
  int layer = 0;          ///< The splat map's layer, for `paint`.
  float level = 0;        ///< m, for `flatten`

  bool reshapes() const { return kind <= BrushKind::flatten; }
  std::string_view step_name() const;
};

/// Applies the brush at a place for `seconds`. This is part of the open step, and begins one if
/// none is open. Returns the terrain samples that may have changed.
track::Area dab(Draft& draft, const Brush& brush, Vec2 at, float seconds);

}  // namespace hairpin::editor
