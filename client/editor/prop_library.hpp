#pragma once

#include "core/track/objects.hpp"

namespace hairpin::editor {

/// The kinds of prop that the shipped tracks have, by name. Any track may use them.
std::vector<track::PropKind> shipped_props();

}  // namespace hairpin::editor
