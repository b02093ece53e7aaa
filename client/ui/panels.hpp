#pragma once

// Small displays that screens and the HUD share. None of them takes the focus.

#include "client/ui/canvas.hpp"

namespace hairpin::ui {

/// One line at the bottom of the window, `gap` above its edge. An empty hint draws nothing.
void draw_hint(const Canvas& canvas, const std::string& hint, float gap = 24);

/// A few words on a dark background. `at` is the middle of its bottom edge.
void draw_tag(const Canvas& canvas, Vec2 at, const std::string& words, Colour colour);

/// A patch of a racer's paint. A dark one has a pale edge, or it would be lost on the dark panels.
void draw_paint_chip(const Canvas& canvas, const Box& box, Colour paint);

/// A large number under its label.
void draw_figure(const Canvas& canvas, const Box& box, const std::string& label,
                 const std::string& figure);

/// Three dots that say "working".
void draw_waiting(const Canvas& canvas, Vec2 at, double seconds);

/// A bar that is `share` full.
void draw_meter(const Canvas& canvas, const Box& box, float share);

/// Pairs of what to press and what that does, in a card at the right, clear of the racer.
void draw_prompts(const Canvas& canvas,
                  std::span<const std::pair<std::string, std::string>> prompts);

}  // namespace hairpin::ui
