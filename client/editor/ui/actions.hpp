#pragma once

// What the editor does with a whole track: saving, checking, publishing and driving it. Each shows
// a failure as a notice, and none throws.

#include <filesystem>

#include "client/editor/ui/editor.hpp"

namespace hairpin::editor {

/// Returns false if the track could not be saved.
bool save(Editor& editor);
/// Loads the changes that an earlier run left unsaved.
void recover(Editor& editor);
/// Ends the editor, but asks first if there are unsaved changes.
void ask_to_quit(Editor& editor);

// These run as the editor's background job, behind the busy dialog.
void import_model(Editor& editor, const std::filesystem::path& file);
void run_check(Editor& editor);
/// Saves and checks the track, and sends it to the server if it has no errors.
void publish(Editor& editor);
void test_drive(Editor& editor, bool autopilot);

/// Does nothing unless a test drive is running.
void end_drive(Editor& editor);

}  // namespace hairpin::editor
