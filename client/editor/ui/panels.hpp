#pragma once

// The editor's panels and keys. Each shows part of the Editor, and passes the user's requests to
// it.

#include "client/editor/ui/imgui_input.hpp"
#include "client/editor/ui/workshop.hpp"

namespace hairpin::editor {

/// Draws all of the panels below, with the tool bar and the status line.
void draw_panels(Workshop& shop);

void draw_tool_panel(Workshop& shop);
void draw_event_panel(Workshop& shop);
void draw_inspector(Workshop& shop);
void draw_dialog(Workshop& shop);

/// A button that chooses what a click adds.
void offer(Workshop& shop, const std::string& words, Kind kind, int variant = 0, int columns = 2);

void obey(Workshop& shop, const Key& key);

/// Lists each key or button with what it does.
std::vector<std::pair<std::string_view, std::string_view>> controls();

}  // namespace hairpin::editor
