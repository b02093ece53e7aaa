#pragma once

#include "client/editor/ui/pointer.hpp"

namespace hairpin::editor {

/// The markers, lines and handles over one view. With `is_framed` it has a border and its name.
void draw_overlay(const Workshop& shop, const Pointer& pointer, const Viewport& view,
                  bool is_framed);

}  // namespace hairpin::editor
