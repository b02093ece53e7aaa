#include "client/screens/parts/rival_rows.hpp"

#include <fmt/format.h>

namespace hairpin::screens {

void add_difficulty_row(ui::Column& rows, shell::PracticeOptions& options) {
  using shell::Difficulty;
  rows.chooser("DIFFICULTY", options.difficulty,
               {{Difficulty::easy, "Easy"},
                {Difficulty::medium, "Medium"},
                {Difficulty::hard, "Hard"},
                {Difficulty::mixed, "Mixed"}});
}

void add_grid_slot_row(ui::Column& rows, shell::PracticeOptions& options) {
  ui::Choices<int> slots{{shell::last_slot, "Last"}, {shell::random_slot, "By lot"}, {1, "Pole"}};
  for (int slot = 2; slot < options.cars; ++slot) {
    slots.emplace_back(slot, fmt::format("Slot {}", slot));
  }
  rows.chooser("YOU START", options.grid_slot, slots, "Last");
}

}  // namespace hairpin::screens
