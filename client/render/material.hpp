#pragma once

#include <string_view>

namespace hairpin::render {

enum class Blend {
  replace,
  over,  ///< The colour is premultiplied by alpha. The target's alpha is kept.
  veil,  ///< Multiplies the target by alpha, then adds the colour.
  add,
  least_first,   ///< Keeps the lesser value, and writes only red and green.
  least_last,    ///< The same, for blue and alpha.
  replace_last,  ///< Replaces only blue and alpha.
};

enum class Depth { ignore, test, write, decal };

/// How a mesh is drawn: the names of two shaders in content/shaders, and the blend and depth state.
struct Material {
  std::string_view vertex;
  std::string_view fragment;
  Blend blend = Blend::replace;
  Depth depth = Depth::write;
  bool two_sided = false;
  std::string_view define = {};
};

}  // namespace hairpin::render
