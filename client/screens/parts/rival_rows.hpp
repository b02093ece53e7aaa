#pragma once

// The rows that the offline race, the weekend and the cups share.

#include "client/shell/preferences.hpp"
#include "client/ui/column.hpp"

namespace hairpin::screens {

void add_difficulty_row(ui::Column& rows, shell::PracticeOptions& options);
void add_grid_slot_row(ui::Column& rows, shell::PracticeOptions& options);

}  // namespace hairpin::screens
