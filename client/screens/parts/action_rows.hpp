#pragma once

#include <span>

#include "client/shell/context.hpp"
#include "client/ui/column.hpp"

namespace hairpin::screens {

inline constexpr auto actions_on_first_page = static_cast<std::size_t>(input::Action::recentre);

/// Lists actions in two columns, each with its controls. Pressing one opens its bindings.
void add_action_rows(ui::Column& rows, shell::Context& context,
                     std::span<const input::ActionTraits> listed);

}  // namespace hairpin::screens
