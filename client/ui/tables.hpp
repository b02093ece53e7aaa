#pragma once

// Results, boards and a player's races, as tables that scroll.

#include <array>

#include "client/api/gateway.hpp"
#include "client/ui/menu.hpp"
#include "core/rules/race_settings.hpp"

namespace hairpin::ui {

struct TableRow {
  int place = 0;  ///< 0 for none.
  std::string name;
  std::array<std::string, 2> figures;
  std::optional<Colour> paint = {};
  bool is_own = false;
  std::string note = {};  ///< Small, after the name.
  Colour note_colour = mint;
  std::string spoken = {};  ///< For a screen reader. Empty: its place, name, figures and note.
};

struct Table {
  std::array<std::string, 3> headings;  ///< Of the name and the figures.
  std::vector<TableRow> rows;
  std::string when_empty = {};
};

/// Of a box in which this many rows need no scrolling.
float table_height(int rows);

/// Starts with the player's own row in view. `name` is as in Menu::List. Returns the index of a row
/// that was pressed, or -1.
int show_table(Menu& menu, const Canvas& canvas, const Box& box, const std::string& name,
               const Table& table);

/// Only an online race `banks` its coins.
Table results_table(const std::vector<rules::Result>& results, const rules::RaceSettings& settings,
                    int seat, bool banks);
Table board_table(const std::vector<api::LeaderboardRow>& rows, const std::string& own_name,
                  bool has_dates);
Table ratings_table(const std::vector<api::LeaderboardRow>& rows, const std::string& own_name);
Table history_table(const std::vector<api::PastRace>& races);

}  // namespace hairpin::ui
