#include "client/text/fonts.hpp"

#include <filesystem>
#include <vector>

#include <imgui.h>
#include <utf8.h>

#include "core/base/error.hpp"

namespace hairpin::text {
namespace {

struct Face {
  const char* file;
  float points;
};

constexpr std::array<Face, 4> faces{{{INTER_FONT_DIR "/Inter-SemiBold.otf", 16},
                                     {INTER_FONT_DIR "/Inter-SemiBold.otf", 24},
                                     {INTER_FONT_DIR "/Inter-ExtraBoldItalic.otf", 44},
                                     {INTER_FONT_DIR "/Inter-BlackItalic.otf", 104}}};

// ImGui 1.86 writes out of bounds for a glyph of over 65,536 pixels. Larger type is stretched.
constexpr float tallest_face = 200;  // pixels
constexpr std::size_t most_extras = 2000;
constexpr char16_t first_of_asia = 0x1100;
// A font's size is its line height, and the CJK font has taller lines than Inter.
constexpr float cjk_scale = 1.12F;

void add_face(const char* file, const char* package, float pixels, const ImWchar* ranges,
              bool merges) {
  if (!std::filesystem::exists(file)) {
    throw Error("The font {} is missing. Install the package {}.", file, package);
  }
  ImFontConfig config;
  config.MergeMode = merges;
  ImGui::GetIO().Fonts->AddFontFromFileTTF(file, pixels, &config, ranges);
}

}  // namespace

float points_of(Font font) {
  return faces.at(static_cast<std::size_t>(font)).points;
}

float pixels_per_point(Vec2 window_size) {
  return std::max(std::min(window_size.y / 720, window_size.x / 1080), 0.1F);
}

void Fonts::want(Font font, std::string_view words) {
  if (std::ranges::all_of(words, [](unsigned char letter) { return letter < 0x80; })) {
    return;
  }
  std::set<char16_t>& extras = extras_.at(static_cast<std::size_t>(font));
  if (extras.size() > most_extras) {
    extras.clear();
  }
  for (const char32_t letter : utf8::utf8to32(utf8::replace_invalid(words))) {
    if (letter >= 0x80 && letter <= 0xFFFF) {
      stale_ = extras.insert(static_cast<char16_t>(letter)).second || stale_;
    }
  }
}

bool Fonts::refresh(Vec2 window_size) {
  const float scale = pixels_per_point(window_size);
  if (!std::exchange(stale_, false) && scale == scale_) {
    return false;
  }
  scale_ = scale;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  std::array<std::vector<ImWchar>, faces.size()> ranges;
  for (std::size_t font = 0; font < faces.size(); ++font) {
    const std::set<char16_t>& extras = extras_.at(font);
    std::vector<ImWchar>& pairs = ranges.at(font) = {0x20, 0x7E, 0xB7, 0xB7};
    for (const char16_t letter : extras) {
      pairs.insert(pairs.end(), 2, letter);
    }
    pairs.push_back(0);
    const float pixels = std::min(faces.at(font).points * scale, tallest_face);
    add_face(faces.at(font).file, "fonts-inter", pixels, pairs.data(), false);
    if (extras.lower_bound(first_of_asia) != extras.end()) {
      add_face(CJK_FONT, "fonts-noto-cjk", cjk_scale * pixels, pairs.data(), true);
    }
  }
  atlas.Build();
  atlas.ClearInputData();
  return true;
}

}  // namespace hairpin::text
