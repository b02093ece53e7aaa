#pragma once

#include <deque>

#include "client/api/group.hpp"
#include "client/ui/column.hpp"

namespace hairpin::ui {

/// Adds the chat, which takes the column's spare height. It shows the latest lines, and scrolls
/// back.
void add_chat(Column& column, const std::deque<api::ChatLine>& lines);

}  // namespace hairpin::ui
