#include "client/ui/wrapping.hpp"

namespace hairpin::ui {

std::vector<std::string> wrap_and_cut(const Canvas& canvas, Font font, float width,
                                      const std::string& words, std::size_t most_lines) {
  const std::string ellipsis = "\u2026";
  std::vector<std::string> lines = canvas.wrap(font, width, words);
  if (lines.size() > most_lines) {
    lines.resize(most_lines);
    lines.back() = canvas.wrap(font, width - canvas.width_of(font, ellipsis), lines.back()).front();
    lines.back() += ellipsis;
  }
  return lines;
}

std::string wrap_between(const Canvas& canvas, float width, const std::vector<std::string>& items) {
  std::string paragraph;
  std::size_t line_start = 0;
  for (const std::string& item : items) {
    const std::size_t space = paragraph.size();
    paragraph += space == 0 ? "" : " ";
    paragraph += item;
    paragraph += &item == &items.back() ? "" : ",";
    if (space > 0 && canvas.wrap(width, paragraph.substr(line_start)).size() > 1) {
      paragraph[space] = '\n';
      line_start = space + 1;
    }
  }
  return paragraph;
}

}  // namespace hairpin::ui
