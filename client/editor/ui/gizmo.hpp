#pragma once

#include "client/editor/ui/editor.hpp"

namespace hairpin::editor {

/// The part of the gizmo that a drag has hold of.
enum class Grip { body, east, north, up, ring, scale };

/// The handles about the selection, as one view shows them.
struct Gizmo {
  struct Handle {
    Grip grip;
    std::vector<Vec2> line;  ///< In pixels. The line ends in a knob, unless it is the ring.
    std::uint32_t colour;
  };

  /// The gizmo has no handles if nothing is selected. `point` is the size of a point in pixels.
  Gizmo(const Editor& editor, const Viewport& view, float point);

  std::optional<Grip> grip_at(Vec2 pixel, float reach) const;

  /// The move that a drag between two pixels stands for. `held` is the point under the first.
  Move move_for(Grip grip, const Viewport& view, Vec3 held, Vec2 from, Vec2 to) const;

  Vec3 pivot{0};
  std::vector<Handle> handles;
};

}  // namespace hairpin::editor
