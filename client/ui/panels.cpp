#include "client/ui/panels.hpp"

namespace hairpin::ui {
namespace {

void darken_the_left(const Canvas& canvas, float width = 440) {
  canvas.fade({{0, 0}, {width, canvas.size().y}}, ink.faded(0.94F), ink.faded(0.84F));
  canvas.fade({{width, 0}, {220, canvas.size().y}}, ink.faded(0.84F), ink.faded(0));
}

}  // namespace

Box draw_side_panel(const Canvas& canvas, const std::string& heading, float width) {
  darken_the_left(canvas, width + 68);
  canvas.text({60, 62}, Font::heading, white, heading, Align::left, width);
  return {{60, 104}, {width, canvas.size().y - 144}};
}

void draw_meter(const Canvas& canvas, const Box& box, float share) {
  canvas.fill(box, white.faded(0.14F), box.size.y / 2);
  canvas.fill({box.corner, box.size * Vec2(std::clamp(share, 0.0F, 1.0F), 1)},
              accent.faded(share > 0 ? 1 : 0), box.size.y / 2);
}

void draw_prompts(const Canvas& canvas,
                  std::span<const std::pair<std::string, std::string>> prompts) {
  constexpr Vec2 pitch(290, 34);
  const std::size_t rows = (prompts.size() + 1) / 2;
  const Vec2 size = pitch * Vec2(2, rows) + 24.0F;
  const Box card{{(canvas.size().x - size.x) / 2, canvas.size().y - size.y - 24}, size};
  canvas.fill(card, ink.faded(0.86F), 12);
  for (std::size_t index = 0; index < prompts.size(); ++index) {
    const glm::ivec2 cell(index / rows, index % rows);
    const Box key{card.corner + Vec2(16, 15) + pitch * Vec2(cell), {116, 28}};
    canvas.fill(key, white.faded(0.16F), 6);
    canvas.text(key.at(0.5F, 0.5F), Font::label, white, prompts[index].first, Align::centre, 106);
    canvas.text(key.at(1, 0.5F) + Vec2(14, 0), Font::label, white, prompts[index].second);
  }
}

Box draw_title(const Canvas& canvas) {
  darken_the_left(canvas);
  canvas.text({58, 80}, Font::huge, white, "HAIRPIN", Align::left, 376);
  canvas.fill({{60, 130}, {96, 6}}, accent, 3);
  return {{60, 164}, {372, canvas.size().y - 224}};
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

Box draw_card(const Canvas& canvas, Vec2 size, const std::string& heading,
              const std::string& note) {
  canvas.fill({{0, 0}, canvas.size()}, ink.faded(0.3F), 0);
  return draw_card_at(canvas, {(canvas.size() - size) / 2.0F, size}, heading, note);
}

Box draw_card_at(const Canvas& canvas, const Box& card, const std::string& heading,
                 const std::string& note) {
  constexpr float margin = 32;
  const Vec2 size = card.size;
  canvas.fill(card, ink.faded(0.94F), 14);
  const float room = size.x - 2 * margin;
  const float heading_room = room - std::min(canvas.width_of(Font::body, note), room / 3) - 24;
  canvas.text(card.corner + Vec2(margin, 50), Font::heading, white, heading, Align::left,
              heading_room);
  canvas.text(card.at(1, 0) + Vec2(-margin, 54), Font::body, muted, note, Align::right,
              room - std::min(canvas.width_of(Font::heading, heading), heading_room) - 23);
  return {card.corner + Vec2(margin, 96), size - Vec2(2 * margin, 96 + margin)};
}

void draw_figure(const Canvas& canvas, const Box& box, const std::string& label,
                 const std::string& figure) {
  canvas.fill(box, white.faded(0.06F));
  canvas.text(box.at(0.5F, 0.24F), Font::label, muted, label, Align::centre);
  canvas.text(box.at(0.5F, 0.64F), Font::heading, white, figure, Align::centre, box.size.x - 16);
}

void draw_waiting(const Canvas& canvas, Vec2 at, double seconds) {
  for (int dot = 0; dot < 3; ++dot) {
    const auto pulse = static_cast<float>(0.5 + 0.5 * std::sin(6 * seconds - dot));
    canvas.disc(at + Vec2(6 + 20 * dot, 0), 6, accent.faded(0.3F + 0.7F * pulse));
  }
}

}  // namespace hairpin::ui
