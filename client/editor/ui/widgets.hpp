#pragma once

// ImGui's widgets, in the game's colours and with labels at the left.

#include <functional>
#include <span>

#include <imgui.h>

#include "client/ui/canvas.hpp"
#include "core/track/objects.hpp"

namespace hairpin::editor::widgets {

// In points.
inline constexpr float bar_height = 40;
inline constexpr float panel_width = 256;
inline constexpr float status_height = 28;

/// Call this whenever the fonts have been built. `scale` is the number of pixels in a point.
void set_up(text::Fonts& fonts, float scale);
float point();  ///< In pixels.
/// What the panels leave of the window: a corner and a size, in pixels.
std::pair<Vec2, Vec2> work_area();

inline ImVec2 to_imgui(Vec2 pixels) {
  return {pixels.x, pixels.y};
}
inline Vec2 from_imgui(ImVec2 pixels) {
  return {pixels.x, pixels.y};
}
ImU32 packed(ui::Colour colour);
/// Runs from red for the slowest, at 0, to green at 1.
ui::Colour speed_colour(float share);
std::string title_of(const track::PropKind& kind);
/// Gives a name a capital letter, and spaces in place of underscores.
std::string in_words(std::string_view name);

/// A window that stays where it is put, in pixels.
void panel(const char* name, Vec2 corner, Vec2 size, const std::function<void()>& contents);

void heading(const std::string& words);
/// Shows text that wraps.
void text(const std::string& words, ui::Colour colour = ui::muted);
/// Gives the previous widget a tooltip.
void tip(const std::string& words);

// Each returns whether it was pressed, or changed.
/// `columns` of them fill a row; with 0 it is as wide as its words.
bool button(const std::string& words, int columns = 1, bool is_lit = false);
bool row(const std::string& words, bool is_lit);
bool toggle(const char* label, bool& value);
bool slider(const char* label, float& value, float low, float high, const char* format);
/// A number that is dragged by `pace` for each pixel, or typed after a double click.
bool number(const char* label, float& value, float pace, Vec2 range, const char* format);
bool numbers(const char* label, std::span<float> values, float pace, const char* format);
bool field(const char* label, std::string& value);
bool choice(const char* label, int& index, std::span<const std::string> names);

template <class Enum, std::size_t Count>
bool choice(const char* label, Enum& value, const std::array<std::string_view, Count>& names) {
  std::vector<std::string> titles;
  std::ranges::transform(names, std::back_inserter(titles), in_words);
  int index = static_cast<int>(value);
  const bool changed = choice(label, index, titles);
  value = static_cast<Enum>(index);
  return changed;
}

}  // namespace hairpin::editor::widgets
