#pragma once

#include "client/editor/ui/pointer.hpp"

namespace hairpin::editor {

/// Draws the markers, lines and handles over one view. `is_framed` adds a border and its name.
void draw_overlay(const Editor& editor, const Pointer& pointer, const Viewport& view,
                  bool is_framed);

}  // namespace hairpin::editor
