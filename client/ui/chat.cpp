#include "client/ui/chat.hpp"

namespace hairpin::ui {
namespace {

void show_chat(Menu& menu, const Box& box, const std::deque<api::ChatLine>& lines) {
  constexpr float inset = 8;
  constexpr float margin = 6;       // At the left of the text.
  constexpr float kept_clear = 26;  // For that margin and the scroll bar.
  struct Row {
    std::string words;
    bool is_name;
  };
  const Canvas& canvas = menu.canvas();
  canvas.fill(box, white.faded(0.04F));
  if (lines.empty()) {
    canvas.text(box.at(0.5F, 0.5F), Font::label, muted, "Nothing has been said yet.",
                Align::centre);
  }
  const Box inside{box.corner + inset, box.size - 2 * inset};
  const float width = inside.size.x - kept_clear;
  std::vector<Row> rows;
  List list{.name = "Chat", .row_height = 23};
  for (const api::ChatLine& line : lines) {
    list.entry_starts.push_back(static_cast<int>(rows.size()));
    rows.push_back({line.from, true});
    for (std::string& words : canvas.wrap(width, line.text)) {
      rows.push_back({std::move(words), false});
    }
  }
  list.count = static_cast<int>(rows.size());
  show_log(menu, inside, list, [&](const Box& row, int index) {
    if (rows[index].is_name) {
      canvas.text(row.at(0, 0.65F) + Vec2(margin, 0), Font::label, gold, rows[index].words,
                  Align::left, width);
    } else {
      // It is wrapped already, and a width of 0 keeps it on one line.
      canvas.paragraph({row.corner + Vec2(margin, 0), Vec2(0)}, white, rows[index].words);
    }
  });
}

}  // namespace

void add_chat(Column& column, const std::deque<api::ChatLine>& lines) {
  column.add(
      {.measure = {0, [](float) { return 120.0F; }},
       .show = [&menu = column.menu(), &lines](const Box& box) { show_chat(menu, box, lines); },
       .gap = 4,
       .grows = true});
}

}  // namespace hairpin::ui
