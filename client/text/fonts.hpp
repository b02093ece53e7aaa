#pragma once

#include <array>
#include <set>
#include <string_view>

#include "core/maths/geometry.hpp"

namespace hairpin::text {

enum class Font { label, body, heading, huge };

float points_of(Font font);

/// The screen is 720 points high, and at least 1080 wide, whatever its size in pixels.
float pixels_per_point(Vec2 window_size);

/// Keeps ImGui's fonts sharp at the window's size. They hold only the characters that are in use,
/// because a texture with every character that a name may have would be too large.
class Fonts {
 public:
  /// Asks for the characters of `words`. A new one can be drawn after the next `refresh`.
  void want(Font font, std::string_view words);

  /// Call between frames. Returns whether the fonts were built again. Throws Error if they are not
  /// installed.
  bool refresh(Vec2 window_size);

 private:
  std::array<std::set<char16_t>, 4> extras_;  ///< Each font's characters beyond ASCII.
  float scale_ = 0;
  bool stale_ = true;
};

}  // namespace hairpin::text
