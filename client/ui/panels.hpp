#pragma once

// The parts of screens that only show things.

#include "client/ui/canvas.hpp"

namespace hairpin::ui {

/// Darkens the left of the screen, and puts the game's name there. Returns the column for controls.
Box draw_title(const Canvas& canvas);

/// The same, with a small heading and a longer column.
Box draw_side_panel(const Canvas& canvas, const std::string& heading, float width = 372);

/// One line at the foot of the screen, `gap` above its edge; nothing if it is empty.
void draw_hint(const Canvas& canvas, const std::string& hint, float gap = 24);

/// A few words on a plate, whose foot is `at`.
void draw_tag(const Canvas& canvas, Vec2 at, const std::string& words, Colour colour);

/// A card in the middle of the screen. Returns the room below its heading.
Box draw_card(const Canvas& canvas, Vec2 size, const std::string& heading,
              const std::string& note = {});

/// The same at any place, with the picture around it left as it is.
Box draw_card_at(const Canvas& canvas, const Box& card, const std::string& heading,
                 const std::string& note = {});

/// A large number under its label.
void draw_figure(const Canvas& canvas, const Box& box, const std::string& label,
                 const std::string& figure);

/// Three dots that say "working".
void draw_waiting(const Canvas& canvas, Vec2 at, double seconds);

/// A bar that is `share` full.
void draw_meter(const Canvas& canvas, const Box& box, float share);

/// Pairs of what to press and what that does, in a card along the foot of the screen.
void draw_prompts(const Canvas& canvas,
                  std::span<const std::pair<std::string, std::string>> prompts);

}  // namespace hairpin::ui
