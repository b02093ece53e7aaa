#pragma once

#include <cstdint>
#include <optional>

#include "client/render/texture.hpp"
#include "core/track/image.hpp"

namespace hairpin::render {

/// A picture that menus can draw. Make and destroy it on the window's thread.
class InterfacePicture {
 public:
  explicit InterfacePicture(const track::RgbImage& image);

  /// What Dear ImGui knows the picture by. It is 0 if there is no renderer.
  std::uintptr_t id() const;

 private:
  std::optional<Texture> texture_;
};

}  // namespace hairpin::render
