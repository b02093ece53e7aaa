#pragma once

// Private to this folder.

#include <vector>

#include "client/xr/openxr.hpp"

namespace hairpin::xr {

/// One eye's images, in sRGB.
class Swapchain {
 public:
  Swapchain(XrSession session, glm::ivec2 size);

  /// Copies a texture of the same size, whose values are sRGB already, to the next image.
  XrSwapchainSubImage show(unsigned texture);

 private:
  glm::ivec2 size_;
  Owned<XrSwapchain> handle_{nullptr, xrDestroySwapchain};
  std::vector<unsigned> images_;
};

}  // namespace hairpin::xr
