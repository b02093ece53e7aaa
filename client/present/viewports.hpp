#pragma once

// How the window is shared between local players. A viewport is a top left corner and a size, as
// shares of the window.

#include <cstddef>

#include "core/maths/geometry.hpp"

namespace hairpin::present {

inline constexpr glm::vec4 whole_window{0, 0, 1, 1};

/// The cell of one player in a grid that has room for `count`, filled row by row.
glm::vec4 viewport_of(std::size_t player, std::size_t count);

/// Converts `part` from shares of `viewport` to shares of the window.
glm::vec4 within_viewport(const glm::vec4& viewport, const glm::vec4& part);

}  // namespace hairpin::present
