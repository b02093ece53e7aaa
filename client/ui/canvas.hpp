#pragma once

// The interface's colours, type and drawing. Positions are in points: see `pixels_per_point`.

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "client/text/fonts.hpp"

namespace hairpin::ui {

using text::Font;

struct Colour {
  std::uint32_t rgb;
  float opacity = 1;

  constexpr Colour faded(float share) const { return {rgb, opacity * share}; }
};

inline constexpr Colour ink{0x10141D};
inline constexpr Colour white{0xFFFFFF};
inline constexpr Colour muted{0xAEB7C6};
inline constexpr Colour accent{0xF2482B};
inline constexpr Colour gold{0xFFC61A};
inline constexpr Colour mint{0x5FD9A4};
inline constexpr Colour plate = ink.faded(0.72F);  ///< Behind words that lie over the picture.

enum class Align { left, centre, right };

struct Box {
  Vec2 corner;
  Vec2 size;

  Vec2 at(float x_share, float y_share) const { return corner + size * Vec2(x_share, y_share); }
  bool contains(Vec2 point) const {
    return point.x >= corner.x && point.y >= corner.y && point.x < corner.x + size.x &&
           point.y < corner.y + size.y;
  }
  bool overlaps(const Box& other) const {
    const Vec2 apart = glm::abs(at(0.5F, 0.5F) - other.at(0.5F, 0.5F));
    return 2 * apart.x < size.x + other.size.x && 2 * apart.y < size.y + other.size.y;
  }
};

/// Draws on the present frame.
class Canvas {
 public:
  explicit Canvas(text::Fonts& fonts);

  /// A canvas for a part of this one, which is laid out as a window of that size would be.
  /// `viewport` is the part's top left corner and its size, as shares of this canvas.
  Canvas part(const glm::vec4& viewport) const;

  /// A hash of all that has been drawn so far, which changes when the picture does.
  static std::size_t fingerprint();

  Vec2 size() const { return size_; }
  Vec2 from_pixels(Vec2 pixels) const { return (pixels - pixels_.corner) / scale_; }
  Box to_pixels(const Box& box) const { return {in_pixels(box.corner), box.size * scale_}; }

  /// Calls `draw`, and hides whatever that puts outside `box`.
  void clipped(const Box& box, const std::function<void()>& draw) const;

  void fill(const Box& box, Colour colour, float rounding = 8) const;
  void stroke(const Box& box, Colour colour, float width, float rounding) const;
  void fade(const Box& box, Colour left, Colour right) const;
  void disc(Vec2 centre, float radius, Colour colour) const;
  void line(std::span<const Vec2> points, float width, Colour colour) const;

  /// One line, with `at` halfway up it. It shrinks if it is wider than `room`.
  void text(Vec2 at, Font font, Colour colour, const std::string& words, Align align = Align::left,
            float room = 1e4F) const;

  /// Like `text`, but every digit takes the same width, so that a running clock holds still.
  void figures(Vec2 at, Font font, Colour colour, const std::string& words, Align align) const;

  /// Wraps to the width of `box`.
  void paragraph(const Box& box, Colour colour, const std::string& words) const;
  float paragraph_height(float width, const std::string& words) const;
  /// The lines that a paragraph of this width has.
  std::vector<std::string> wrap(float width, const std::string& words) const;

  /// The lines that `words` break into in this font.
  std::vector<std::string> wrap(Font font, float width, const std::string& words) const;

  float width_of(Font font, const std::string& words) const;

 private:
  Canvas(text::Fonts& fonts, const Box& pixels);

  Vec2 in_pixels(Vec2 point) const { return pixels_.corner + point * scale_; }
  std::vector<std::string> wrap(Font font, float points, float width,
                                const std::string& words) const;

  text::Fonts& fonts_;
  Box pixels_;  ///< Where the canvas lies in the window.
  float scale_;
  Vec2 size_;
};

}  // namespace hairpin::ui
