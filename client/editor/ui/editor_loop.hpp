#pragma once

#include "client/app/game_loop.hpp"

namespace hairpin::editor {

/// Opens `options.edit` in a window, until that is closed. Throws Error if it cannot be opened.
app::PlayReport run_editor(const app::LaunchOptions& options);

}  // namespace hairpin::editor
