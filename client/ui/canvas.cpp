#include "client/ui/canvas.hpp"

#include <imgui.h>
#include <utf8.h>

namespace hairpin::ui {
namespace {

constexpr float paragraph_scale = 0.88F;

ImFont* baked(Font font) {
  return ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
}

ImU32 packed(Colour colour) {
  return IM_COL32(colour.rgb >> 16U & 255U, colour.rgb >> 8U & 255U, colour.rgb & 255U,
                  std::lround(255 * colour.opacity));
}

ImVec2 to_imgui(Vec2 pixels) {
  return {pixels.x, pixels.y};
}

ImDrawList& drawing() {
  return *ImGui::GetBackgroundDrawList();
}

float start_of(float anchor, float width, Align align) {
  return anchor - width * static_cast<float>(align) / 2;
}

}  // namespace

std::size_t Canvas::fingerprint() {
  const ImVector<ImDrawVert>& corners = drawing().VtxBuffer;
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(corners.Data),
                                        static_cast<std::size_t>(corners.size_in_bytes())});
}

Canvas::Canvas(text::Fonts& fonts)
    : Canvas(fonts, {Vec2(0), {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y}}) {}

Canvas::Canvas(text::Fonts& fonts, const Box& pixels)
    : fonts_(fonts),
      pixels_(pixels),
      scale_(text::pixels_per_point(pixels.size)),
      size_(pixels.size / scale_) {}

Canvas Canvas::part(const glm::vec4& viewport) const {
  return {fonts_,
          {pixels_.at(viewport.x, viewport.y), pixels_.size * Vec2(viewport.z, viewport.w)}};
}

void Canvas::clipped(const Box& box, const std::function<void()>& draw) const {
  drawing().PushClipRect(to_imgui(in_pixels(box.corner)), to_imgui(in_pixels(box.at(1, 1))), true);
  draw();
  drawing().PopClipRect();
}

void Canvas::fill(const Box& box, Colour colour, float rounding) const {
  drawing().AddRectFilled(to_imgui(in_pixels(box.corner)), to_imgui(in_pixels(box.at(1, 1))),
                          packed(colour), rounding * scale_);
}

void Canvas::stroke(const Box& box, Colour colour, float width, float rounding) const {
  drawing().AddRect(to_imgui(in_pixels(box.corner)), to_imgui(in_pixels(box.at(1, 1))),
                    packed(colour), rounding * scale_, 0, width * scale_);
}

void Canvas::fade(const Box& box, Colour left, Colour right) const {
  drawing().AddRectFilledMultiColor(to_imgui(in_pixels(box.corner)),
                                    to_imgui(in_pixels(box.at(1, 1))), packed(left), packed(right),
                                    packed(right), packed(left));
}

void Canvas::disc(Vec2 centre, float radius, Colour colour) const {
  drawing().AddCircleFilled(to_imgui(in_pixels(centre)), radius * scale_, packed(colour));
}

void Canvas::line(std::span<const Vec2> points, float width, Colour colour) const {
  for (const Vec2 point : points) {
    drawing().PathLineTo(to_imgui(in_pixels(point)));
  }
  drawing().PathStroke(packed(colour), 0, width * scale_);
}

float Canvas::width_of(Font font, const std::string& words) const {
  fonts_.want(font, words);
  return baked(font)->CalcTextSizeA(points_of(font) * scale_, FLT_MAX, 0, words.c_str()).x / scale_;
}

void Canvas::text(Vec2 at, Font font, Colour colour, const std::string& words, Align align,
                  float room) const {
  const float width = width_of(font, words);
  const float shrink = width > room ? room / width : 1;
  const float points = points_of(font) * shrink;
  const Vec2 corner(start_of(at.x, width * shrink, align), at.y - points / 2);
  drawing().AddText(baked(font), points * scale_, to_imgui(in_pixels(corner)), packed(colour),
                    words.c_str());
}

void Canvas::figures(Vec2 at, Font font, Colour colour, const std::string& words,
                     Align align) const {
  const auto advance = [&](char letter) {
    return width_of(font, {letter >= '0' && letter <= '9' ? '0' : letter});
  };
  float width = 0;
  for (const char letter : words) {
    width += advance(letter);
  }
  float x = start_of(at.x, width, align);
  for (const char letter : words) {
    text({x + advance(letter) / 2, at.y}, font, colour, {letter}, Align::centre);
    x += advance(letter);
  }
}

float Canvas::paragraph_height(float width, const std::string& words) const {
  return baked(Font::body)
             ->CalcTextSizeA(paragraph_scale * points_of(Font::body) * scale_, FLT_MAX,
                             width * scale_, words.c_str())
             .y /
         scale_;
}

std::vector<std::string> Canvas::wrap(float width, const std::string& words) const {
  return wrap(Font::body, paragraph_scale * points_of(Font::body), width, words);
}

std::vector<std::string> Canvas::wrap(Font font, float width, const std::string& words) const {
  return wrap(font, points_of(font), width, words);
}

std::vector<std::string> Canvas::wrap(Font font, float points, float width,
                                      const std::string& words) const {
  fonts_.want(font, words);
  const ImFont& face = *baked(font);
  const float scale = points * scale_ / face.FontSize;
  const std::string text = utf8::replace_invalid(words);
  const char* const end = text.data() + text.size();
  std::vector<std::string> lines;
  for (const char* start = text.data(); start < end;) {
    const char* stop = face.CalcWordWrapPositionA(scale, start, end, width * scale_);
    if (stop == start) {
      utf8::next(stop, end);
    }
    lines.emplace_back(start, stop);
    start = std::find_if(stop, end, [](char letter) { return letter != ' '; });
  }
  return lines;
}

void Canvas::paragraph(const Box& box, Colour colour, const std::string& words) const {
  fonts_.want(Font::body, words);
  drawing().AddText(baked(Font::body), paragraph_scale * points_of(Font::body) * scale_,
                    to_imgui(in_pixels(box.corner)), packed(colour), words.c_str(), nullptr,
                    box.size.x * scale_);
}

}  // namespace hairpin::ui
