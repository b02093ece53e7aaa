#include "client/ui/chat.hpp"

namespace hairpin::ui {

void show_chat(Menu& menu, const Canvas& canvas, const Box& box,
               const std::deque<api::ChatLine>& lines) {
  constexpr float inset = 8;
  constexpr float margin = 6;       // At the left of the text.
  constexpr float kept_clear = 26;  // For that margin and the scroll bar.
  struct Row {
    std::string words;
    bool is_name;
  };
  canvas.fill(box, white.faded(0.04F));
  if (lines.empty()) {
    canvas.text(box.at(0.5F, 0.5F), Font::label, muted, "Nothing has been said yet.",
                Align::centre);
  }
  const Box inside{box.corner + inset, box.size - 2 * inset};
  const float width = inside.size.x - kept_clear;
  std::vector<Row> rows;
  for (const api::ChatLine& line : lines) {
    rows.push_back({line.from, true});
    for (std::string& words : canvas.wrap(width, line.text)) {
      rows.push_back({std::move(words), false});
    }
  }
  menu.log(canvas, {"Chat", inside, 23, 0, static_cast<int>(rows.size())},
           [&](const Box& row, int index) {
             if (rows[index].is_name) {
               canvas.text(row.at(0, 0.65F) + Vec2(margin, 0), Font::label, gold, rows[index].words,
                           Align::left, width);
             } else {
               // It is wrapped already, and a width of 0 keeps it on one line.
               canvas.paragraph({row.corner + Vec2(margin, 0), Vec2(0)}, white, rows[index].words);
             }
           });
}

}  // namespace hairpin::ui
