#pragma once

// What a screen shows its columns in. Each container sizes itself to its columns, as far as the
// window allows, and what is then still too tall scrolls.

#include "client/ui/column.hpp"

namespace hairpin::ui {

struct SidePanel {
  std::string heading;
  float least_width = 372;
  std::string footnote = {};  ///< One line along the bottom of the window.
};

/// Shows `rows` down the darkened left of the window. Returns the box that they were given.
Box show_side_panel(const Column& rows, const SidePanel& panel);

/// Draws the panel without its rows, for a screen that wants other controls to take the focus
/// first.
Box draw_side_panel(const Column& rows, const SidePanel& panel);

/// A side panel under the game's title.
void show_title_panel(const Column& rows, const std::string& footnote);

struct Card {
  std::string heading;
  std::string note = {};  ///< At the right of the heading.
  float least_width = 720;
  /// The footer then starts with the focus, and keeps it while the body's rows come and go.
  bool footer_first = false;
  bool fills_height = false;
};

/// Shows a card in the middle of the window. `footer` stays in view while `body` scrolls.
void show_card(const Column& body, const Column& footer, const Card& card);

/// Puts `side` in a narrower column to the right of `main`. Each scrolls by itself. The side takes
/// the focus first, so that the focus stays where it is as the rows of `main` come and go.
void add_with_side(Column& body, const Column& main, const Column& side);

/// Shows a card to the right of `side_panel`, which is the box that `show_side_panel` returned.
void show_side_card(const Column& body, const Box& side_panel, const std::string& heading,
                    const std::string& note = {});

/// Shows `rows` in a bar along the bottom of the window.
void show_bottom_bar(const Column& rows);
/// How much of the window that bar covers.
float bottom_bar_height(const Column& rows);

}  // namespace hairpin::ui
