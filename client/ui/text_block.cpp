#include "client/ui/text_block.hpp"

namespace hairpin::ui {

TextBlock::TextBlock(const Canvas& canvas, Font font, const std::string& words, float width)
    : font_(font),
      width_(std::max(width, 1.0F)),
      lines_(least_scale * canvas.width_of(font, words) <= width_
                 ? std::vector{words}
                 : canvas.wrap(font, width_, words)) {}

void TextBlock::draw(const Canvas& canvas, Vec2 at, Colour colour) const {
  at.y -= (height() - points_of(font_)) / 2;
  for (const std::string& line : lines_) {
    canvas.text(at, font_, colour, line, Align::left, width_);
    at.y += points_of(font_);
  }
}

}  // namespace hairpin::ui
