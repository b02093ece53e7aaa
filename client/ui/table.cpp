#include "client/ui/table.hpp"

#include <fmt/core.h>

#include "client/ui/panels.hpp"

namespace hairpin::ui {
namespace {

constexpr float table_heading_height = 27;
constexpr float table_row_height = 32;
constexpr float table_row_gap = 3;
constexpr float table_margin = 16;
constexpr float name_indent = 76;

/// The width of each column of figures, with the space at its left. An unused column has none.
Vec2 figure_widths(const Canvas& canvas, const Table& table) {
  Vec2 widths(0);
  for (int column = 0; column < 2; ++column) {
    float widest = canvas.width_of(Font::label, table.headings.at(column + 1));
    for (const TableRow& row : table.rows) {
      std::string figure = row.figures.at(column);
      std::ranges::replace(figure, '1', '0');  // Canvas::figures gives all digits the same width.
      widest = std::max(widest, canvas.width_of(Font::body, figure));
    }
    widths[column] = widest > 0 ? widest + 2 * table_margin : 0;
  }
  return widths;
}

void draw_table_row(const Canvas& canvas, const Box& bar, const TableRow& row, Vec2 widths) {
  const float left = bar.corner.x;
  const float right = bar.at(1, 0).x - table_margin;
  const float y = bar.at(0, 0.5F).y;
  canvas.fill(bar, row.is_own ? accent.faded(0.45F) : white.faded(0.06F), 6);
  canvas.figures({left + (row.place < 1000 ? 42.0F : 68.0F), y},
                 row.place < 10'000 ? Font::body : Font::label, row.place == 1 ? gold : white,
                 row.place > 0 ? std::to_string(row.place) : "-", Align::right);
  if (row.paint) {
    draw_paint_chip(canvas, {{left + 57, y - 9}, {6, 18}}, *row.paint);
  }
  const float note_end = right - widths[0] - widths[1];
  canvas.text({left + name_indent, y}, Font::body, white, row.name, Align::left,
              note_end - canvas.width_of(Font::label, row.note) - left - name_indent - 10);
  canvas.text({note_end, y}, Font::label, row.note_colour, row.note, Align::right);
  canvas.figures({right - widths[1], y}, Font::body, muted, row.figures[0], Align::right);
  canvas.figures({right, y}, Font::body, white, row.figures[1], Align::right);
}

std::string spoken_row(const TableRow& row) {
  if (!row.spoken.empty()) {
    return row.spoken;
  }
  std::string words = row.place > 0 ? fmt::format("{} {}", row.place, row.name) : row.name;
  for (const std::string& more : {row.figures[0], row.figures[1], row.note}) {
    words += more.empty() || more == "-" ? "" : ", " + more;
  }
  return words;
}

void show_table(Menu& menu, const Box& box, const List& list, const Table& table,
                const std::function<void(int)>& on_press) {
  const Canvas& canvas = menu.canvas();
  const Vec2 widths = figure_widths(canvas, table);
  const Vec2 headings(0, table_heading_height);
  float right = 0;  // Of the rows, which are narrower beside a scroll bar.
  show_list(menu, {box.corner + headings, box.size - headings}, list,
            [&](const Box& bar, int index) {
              right = bar.at(1, 0).x - table_margin;
              draw_table_row(canvas, bar, table.rows[index], widths);
              if (outline(menu, bar, spoken_row(table.rows[index]))) {
                on_press(index);
              }
            });
  const float y = box.corner.y + 8;
  canvas.text({box.corner.x + name_indent, y}, Font::label, muted, table.headings[0]);
  canvas.text({right - widths[1], y}, Font::label, muted, table.headings[1], Align::right);
  canvas.text({right, y}, Font::label, muted, table.headings[2], Align::right);
}

}  // namespace

void add_table(Column& column, const std::string& name, const Table& table,
               const std::function<void(int)>& on_press) {
  if (table.rows.empty()) {
    column.paragraph(table.when_empty);
    return;
  }
  const auto own = std::ranges::find(table.rows, true, &TableRow::is_own);
  const List list{name, static_cast<int>(table.rows.size()), table_row_height, table_row_gap,
                  own == table.rows.end() ? 0 : static_cast<int>(own - table.rows.begin())};
  column.add({.measure = {0, [list](float) { return table_heading_height + list.full_height(); }},
              .show = [=, &menu = column.menu()](
                          const Box& box) { show_table(menu, box, list, table, on_press); },
              .least_height = table_heading_height + 4 * table_row_height});
}

}  // namespace hairpin::ui
