#pragma once

#include "client/editor/camera.hpp"
#include "client/editor/ui/widgets.hpp"

namespace hairpin::editor {

/// Draws lines and markers at world positions over one view. Widths and radii are in points.
class OverlayPainter {
 public:
  explicit OverlayPainter(const Viewport& view);
  OverlayPainter(const OverlayPainter&) = delete;
  OverlayPainter& operator=(const OverlayPainter&) = delete;
  ~OverlayPainter();

  const Viewport& view() const { return view_; }
  ImDrawList& list() const { return *list_; }

  void line(Vec3 from, Vec3 to, ui::Colour colour, float width) const;
  /// Draws a line through as few of the points as look the same. `colour` is given their indexes.
  void path(std::span<const Vec3> points, const std::function<ui::Colour(std::size_t)>& colour,
            float width) const;
  void path(std::span<const Vec3> points, ui::Colour colour, float width) const;
  /// Draws a circle that lies on the land.
  void ring(const track::Terrain& terrain, Vec2 middle, float metres, ui::Colour colour) const;
  void box(const track::Box& box, ui::Colour colour) const;
  void marker(Vec3 at, ui::Colour colour, float radius) const;
  /// Draws a label beside a marker.
  void label(Vec3 at, const std::string& words) const;
  void label_at(Vec2 pixel, const std::string& words) const;

 private:
  /// ImGui's indices have 16 bits.
  bool is_full() const { return list_->VtxBuffer.Size > 60'000; }

  const Viewport& view_;
  ImDrawList* list_ = nullptr;
};

}  // namespace hairpin::editor
