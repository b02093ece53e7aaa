#pragma once

#include "client/shell/group_client.hpp"
#include "client/ui/column.hpp"

namespace hairpin::screens {

/// The group's chat, and the field to type in. `on_enter` follows each press of Enter there.
void add_group_chat(ui::Column& rows, shell::GroupClient& groups,
                    const ui::Callback& on_enter = {});

}  // namespace hairpin::screens
