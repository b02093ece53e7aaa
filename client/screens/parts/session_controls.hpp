#pragma once

// What a member can do about the group's present session. The player must be in a group.

#include "client/shell/context.hpp"
#include "client/ui/column.hpp"

namespace hairpin::screens {

/// The way into the session that is running, if one is.
std::optional<ui::Button> session_button(shell::GroupClient& groups);

/// Lets a host end, restart or call off what is running.
void offer_race_control(shell::Context& context);

}  // namespace hairpin::screens
