#pragma once

// Ways to break text into lines, beyond the canvas's own.

#include "client/ui/canvas.hpp"

namespace hairpin::ui {

/// At most `most_lines` lines, which must be 1 or more. If words are left out, the last line ends
/// in an ellipsis.
std::vector<std::string> wrap_and_cut(const Canvas& canvas, Font font, float width,
                                      const std::string& words, std::size_t most_lines);

/// A paragraph of `items` with commas between them, whose lines break only after an item.
std::string wrap_between(const Canvas& canvas, float width, const std::vector<std::string>& items);

}  // namespace hairpin::ui
