#pragma once

#include <memory>

namespace hairpin::platform {

/// The XrGraphicsBinding structure that tells an OpenXR runtime about the current OpenGL context.
/// Its type depends on the window system, and OpenXR takes it as `const void*`. Throws Error.
std::shared_ptr<const void> xr_graphics_binding();

}  // namespace hairpin::platform
