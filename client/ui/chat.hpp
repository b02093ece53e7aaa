#pragma once

#include <deque>

#include "client/api/group.hpp"
#include "client/ui/menu.hpp"

namespace hairpin::ui {

/// The latest lines, with the earlier ones a scroll away.
void show_chat(Menu& menu, const Canvas& canvas, const Box& box,
               const std::deque<api::ChatLine>& lines);

}  // namespace hairpin::ui
