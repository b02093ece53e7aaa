#pragma once

// The parts of a screen that scroll, by the wheel, by their scroll bar and by following the focus.

#include "client/ui/menu.hpp"

namespace hairpin::ui {

/// Rows of one height, of which only those in view are laid out.
struct List {
  std::string name;  ///< The scroll position is kept under this name.
  int count = 0;
  float row_height = 0;
  float gap = 0;
  int own_row = 0;  ///< This row is in view at first.
  /// If entries take several rows each, as messages do, this has the first row of every entry.
  std::vector<int> entry_starts = {};

  /// The height at which no row is out of view.
  float full_height() const { return static_cast<float>(count) * (row_height + gap) - gap; }
};

/// Says how many entries are not wholly in view, when the rows from `first` to before `end` are.
std::string out_of_view_words(const List& list, int first, int end);

using ShowRow = std::function<void(const Box& box, int index)>;

/// `show` must lay out exactly one control. The focus goes through all the rows, and the view
/// follows it.
void show_list(Menu& menu, const Box& box, const List& list, const ShowRow& show);

/// The same for cells that stand `columns` to a row. `list` counts cells, and its gap also lies
/// between the columns. Only the left arrow, from the first column, leaves the grid.
void show_grid(Menu& menu, const Box& box, const List& list, int columns, const ShowRow& show);

/// One control for rows that are only read, which up and down scroll. It stays at its end as rows
/// are added, unless the player has scrolled back.
void show_log(Menu& menu, const Box& box, const List& list, const ShowRow& show);

/// Shows any content of `height` points in `view`. `show` is given the box of the whole content.
/// The scroll bar is drawn just outside the right edge.
void show_scrolled(Menu& menu, const Box& view, float height,
                   const std::function<void(const Box&)>& show);

}  // namespace hairpin::ui
