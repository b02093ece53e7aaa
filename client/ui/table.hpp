#pragma once

#include <array>

#include "client/ui/column.hpp"

namespace hairpin::ui {

struct TableRow {
  int place = 0;  ///< 0 for none.
  std::string name;
  std::array<std::string, 2> figures;
  std::optional<Colour> paint = {};
  bool is_own = false;
  std::string note = {};  ///< In small type, after the name.
  Colour note_colour = mint;
  std::string spoken = {};  ///< For a screen reader. If empty, the whole row is read out.
};

/// Places, names and two columns of figures: a race's results, or a leaderboard.
struct Table {
  std::array<std::string, 3> headings;  ///< Above the names, and above each column of figures.
  std::vector<TableRow> rows;
  std::string when_empty = {};  ///< Shown in place of a table with no rows.
};

/// Adds a table that scrolls, and that starts with the player's own row in view. Its scroll
/// position is kept under `name`. `on_press` is given a row's index.
void add_table(Column& column, const std::string& name, const Table& table,
               const std::function<void(int)>& on_press);

}  // namespace hairpin::ui
