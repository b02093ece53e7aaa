#pragma once

#include "client/ui/canvas.hpp"

namespace hairpin::ui {

/// Stretches a picture over `box`, and rounds its top corners. `id` is the renderer's, and the
/// picture's first row is at the bottom.
void draw_picture(const Canvas& canvas, const Box& box, std::uintptr_t id, float opacity);

}  // namespace hairpin::ui
