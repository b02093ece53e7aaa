#pragma once

#include <array>
#include <set>
#include <string_view>

#include "core/maths/geometry.hpp"

namespace hairpin::ui {

enum class Font { label, body, heading, huge };

float points_of(Font font);

/// The screen is 720 points high, and at least 1080 wide, whatever its size in pixels.
float pixels_per_point(Vec2 window_size);

/// Keeps ImGui's fonts sharp at the window's size, and stocked with the characters that are in use:
/// all those that a name may have would not fit.
class Fonts {
 public:
  /// Any that is new is drawn from the next `refresh`.
  void want(Font font, std::string_view words);

  /// Between frames. Returns whether it has built them anew. Throws Error if they are not
  /// installed.
  bool refresh(Vec2 window_size);

 private:
  std::array<std::set<char16_t>, 4> extras_;  ///< By font; beyond ASCII.
  float scale_ = 0;
  bool stale_ = true;
};

}  // namespace hairpin::ui
