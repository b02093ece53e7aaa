#pragma once

#include "client/ui/canvas.hpp"

namespace hairpin::ui {

/// A label that is fitted to a width. It shrinks a little if that keeps it on one line, and
/// otherwise wraps.
class TextBlock {
 public:
  /// The smallest share of its size that a label shrinks to.
  static constexpr float least_scale = 0.8F;

  TextBlock(const Canvas& canvas, Font font, const std::string& words, float width);

  float height() const { return static_cast<float>(lines_.size()) * points_of(font_); }
  /// `at` is the middle of the block's left edge.
  void draw(const Canvas& canvas, Vec2 at, Colour colour) const;

 private:
  Font font_;
  float width_;
  std::vector<std::string> lines_;
};

}  // namespace hairpin::ui
