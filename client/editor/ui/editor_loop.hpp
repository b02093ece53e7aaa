#pragma once

#include "client/shell/game_loop.hpp"

namespace hairpin::editor {

/// Opens `options.edit` in a window, until that is closed. Throws Error if it cannot be opened.
shell::PlayReport run_editor(const shell::LaunchOptions& options);

}  // namespace hairpin::editor
