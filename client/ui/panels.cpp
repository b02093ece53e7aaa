#include "client/ui/panels.hpp"

namespace hairpin::ui {

void draw_meter(const Canvas& canvas, const Box& box, float share) {
  canvas.fill(box, white.faded(0.14F), box.size.y / 2);
  canvas.fill({box.corner, box.size * Vec2(std::clamp(share, 0.0F, 1.0F), 1)},
              accent.faded(share > 0 ? 1 : 0), box.size.y / 2);
}

void draw_prompts(const Canvas& canvas,
                  std::span<const std::pair<std::string, std::string>> prompts) {
  constexpr float pitch = 27;
  constexpr float above_the_dial = 216;
  float key_width = 44;
  float words_width = 0;
  for (const auto& [key, words] : prompts) {
    key_width = std::clamp(canvas.width_of(Font::label, key) + 16, key_width, 150.0F);
    words_width = std::max(words_width, canvas.width_of(Font::label, words));
  }
  const Vec2 size(key_width + words_width + 34, pitch * static_cast<float>(prompts.size()) + 16);
  const Box card{canvas.size() - size - Vec2(24, above_the_dial), size};
  canvas.fill(card, ink.faded(0.86F));
  Box key{card.corner + 10.0F, {key_width, pitch - 4}};
  for (const auto& [control, words] : prompts) {
    canvas.fill(key, white.faded(0.16F), 6);
    canvas.text(key.at(0.5F, 0.5F), Font::label, white, control, Align::centre, key_width - 10);
    canvas.text(key.at(1, 0.5F) + Vec2(10, 0), Font::label, white, words);
    key.corner.y += pitch;
  }
}

void draw_hint(const Canvas& canvas, const std::string& hint, float gap) {
  if (hint.empty()) {
    return;
  }
  const float width = std::min(canvas.width_of(Font::label, hint) + 36, canvas.size().x);
  const Box box{{canvas.size().x / 2 - width / 2, canvas.size().y - 34 - gap}, {width, 34}};
  canvas.fill(box, plate, 17);
  canvas.text(box.at(0.5F, 0.5F), Font::label, white, hint, Align::centre, width - 20);
}

void draw_tag(const Canvas& canvas, Vec2 at, const std::string& words, Colour colour) {
  const Vec2 size(canvas.width_of(Font::label, words) + 18, 22);
  const Box box{at - size * Vec2(0.5F, 1), size};
  canvas.fill(box, plate, 11);
  canvas.text(box.at(0.5F, 0.5F), Font::label, {colour.rgb}, words, Align::centre);
}

void draw_paint_chip(const Canvas& canvas, const Box& box, Colour paint) {
  constexpr std::uint32_t dark = 0x60;
  canvas.fill(box, paint, 2);
  if (paint.rgb >> 16U < dark && (paint.rgb >> 8U & 255U) < dark && (paint.rgb & 255U) < 2 * dark) {
    canvas.stroke(box, muted, 1, 2);
  }
}

void draw_figure(const Canvas& canvas, const Box& box, const std::string& label,
                 const std::string& figure) {
  canvas.fill(box, white.faded(0.06F));
  canvas.text(box.at(0.5F, 0.24F), Font::label, muted, label, Align::centre, box.size.x - 16);
  canvas.text(box.at(0.5F, 0.64F), Font::heading, white, figure, Align::centre, box.size.x - 16);
}

void draw_waiting(const Canvas& canvas, Vec2 at, double seconds) {
  for (int dot = 0; dot < 3; ++dot) {
    const auto pulse = static_cast<float>(0.5 + 0.5 * std::sin(6 * seconds - dot));
    canvas.disc(at + Vec2(6 + 20 * dot, 0), 6, accent.faded(0.3F + 0.7F * pulse));
  }
}

}  // namespace hairpin::ui
