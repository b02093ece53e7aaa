#pragma once

// What a group has raced so far. The player must be in a group.

#include "client/shell/context.hpp"
#include "client/ui/column.hpp"

namespace hairpin::screens {

/// Of a session that was split into several races, it shows the player's own.
void add_last_result(ui::Column& rows, const shell::Context& context);
/// Adds nothing unless a weekend of several races has given points.
void add_standings(ui::Column& rows, const shell::GroupClient& groups);

}  // namespace hairpin::screens
