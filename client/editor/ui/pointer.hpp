#pragma once

#include "client/editor/ui/gizmo.hpp"

namespace hairpin::editor {

/// What the mouse does in the views, and the keys that fly the camera.
class Pointer {
 public:
  /// Call this once a frame.
  void work(Editor& editor, std::span<const Viewport> views, float seconds);

  bool is_flying() const { return is_flying_; }

  // What the pointer is over, and its selection box, for the overlay to draw.
  std::optional<Vec3> ground;
  std::optional<ObjectRef> object;
  std::optional<Grip> grip;
  std::optional<std::pair<Vec2, Vec2>> box;

 private:
  enum class Drag { none, brush, box, move };

  void steer(OrbitCamera& camera, const Viewport& view, bool is_over, float seconds);
  void look_under(const Editor& editor, const Viewport& view);
  void press(Editor& editor, const Viewport& view);
  void take_hold(const Editor& editor, const Viewport& view, Vec3 held);
  void brush(Editor& editor, float seconds);
  void move(Editor& editor, const Viewport& view);
  void release(Editor& editor, const Viewport& view);

  Drag drag_ = Drag::none;
  std::size_t view_ = 0;  ///< The view that the pointer is in, or that its drag began in.
  Vec2 pressed_at_{0};
  Vec3 held_{0};                ///< The point that a drag holds, or where the brush last was.
  std::optional<Gizmo> gizmo_;  ///< The gizmo as it was when the drag began.
  std::vector<Transform> from_;
  bool has_moved_ = false;
  bool is_flying_ = false;
  bool in_shortcut_ = false;
  bool steers_ = false;
};

}  // namespace hairpin::editor
