#pragma once

// The rows and forms that the screens of a group share. For each, the player must be in a group.

#include "client/shell/context.hpp"
#include "client/ui/column.hpp"

namespace hairpin::screens {

/// Puts `side` in a narrower column to the right of `main`. Each scrolls by itself. The side takes
/// the focus first, so that the focus stays where it is as the rows of `main` come and go.
void add_with_side(ui::Column& body, const ui::Column& main, const ui::Column& side);

/// The members, each with their car. Pressing one offers to mute them, and more to a host.
void add_members(ui::Column& rows, shell::Context& context);

/// The chat, and the field to type in. `on_enter` follows each press of Enter there.
void add_group_chat(ui::Column& rows, shell::GroupClient& groups,
                    const ui::Callback& on_enter = {});

/// Of a session that was split into several races, it shows the player's own.
void add_last_result(ui::Column& rows, const shell::Context& context);
/// Adds nothing unless a weekend of several races has given points.
void add_standings(ui::Column& rows, const shell::GroupClient& groups);

/// The way into the session that is running, if one is.
std::optional<ui::Button> session_button(shell::GroupClient& groups);

/// Lets a host end, restart or call off what is running.
void offer_race_control(shell::Context& context);

}  // namespace hairpin::screens
