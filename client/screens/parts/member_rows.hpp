#pragma once

// The list of a group's members. The player must be in a group.

#include "client/shell/context.hpp"
#include "client/ui/column.hpp"

namespace hairpin::screens {

/// Such as "10 drivers, 7 ready, 2 watching". It counts the ready only while a host waits for them.
std::string member_count_words(const api::Group& group);

/// That count, then the drivers with their cars, then the spectators. Pressing a member offers to
/// mute or report them, and more to a host.
void add_members(ui::Column& rows, shell::Context& context);

}  // namespace hairpin::screens
