#pragma once

// The editor's panels and keys. Each shows part of the Editor, and passes the user's requests to
// it.

#include "client/editor/ui/editor.hpp"
#include "client/editor/ui/imgui_input.hpp"

namespace hairpin::editor {

/// Draws all of the panels below, with the tool bar and the status line.
void draw_panels(Editor& editor);

void draw_tool_panel(Editor& editor);
void draw_event_panel(Editor& editor);
void draw_inspector(Editor& editor);
void draw_dialog(Editor& editor);

/// A button that chooses what a click adds.
void stamp_button(Editor& editor, const std::string& words, Kind kind, int variant = 0,
                  int columns = 2);

void handle_key(Editor& editor, const Key& key);

/// Lists each key or button with what it does.
std::vector<std::pair<std::string_view, std::string_view>> controls();

}  // namespace hairpin::editor
