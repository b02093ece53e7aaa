#pragma once

#include "client/editor/ui/gizmo.hpp"

namespace hairpin::editor {

/// What the mouse does in the views, and the keys that fly the camera.
class Pointer {
 public:
  /// Once a frame.
  void work(Workshop& shop, std::span<const Viewport> views, float seconds);

  bool is_flying() const { return is_flying_; }

  // What the pointer is over, and its selection box, for the overlay to draw.
  std::optional<Vec3> ground;
  std::optional<Thing> thing;
  std::optional<Grip> grip;
  std::optional<std::pair<Vec2, Vec2>> box;

 private:
  enum class Drag { none, brush, box, move };

  void steer(Sight& sight, const Viewport& view, bool is_over, float seconds);
  void look_under(const Workshop& shop, const Viewport& view);
  void press(Workshop& shop, const Viewport& view);
  void take_hold(const Workshop& shop, const Viewport& view, Vec3 held);
  void brush(Workshop& shop, float seconds);
  void move(Workshop& shop, const Viewport& view);
  void release(Workshop& shop, const Viewport& view);

  Drag drag_ = Drag::none;
  std::size_t view_ = 0;  ///< The view that the pointer is in, or that its drag began in.
  Vec2 pressed_at_{0};
  Vec3 held_{0};                ///< The point that a drag holds, or where the brush last was.
  std::optional<Gizmo> gizmo_;  ///< The gizmo as it was when the drag began.
  std::vector<Placed> from_;
  bool has_moved_ = false;
  bool is_flying_ = false;
  bool in_shortcut_ = false;
  bool steers_ = false;
};

}  // namespace hairpin::editor
