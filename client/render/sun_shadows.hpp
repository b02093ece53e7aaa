#pragma once

#include <functional>

#include "client/render/viewpoint.hpp"

namespace hairpin::render {

/// Three cascades that follow the camera, for content/shaders/sun_shadow.glsl.
class SunShadows {
 public:
  void draw(Gpu& gpu, const Viewpoint& view, Vec3 toward_light, float detail,
            const std::function<void(const Pass&)>& draw_casters);

 private:
  std::optional<Texture> map_;
};

}  // namespace hairpin::render
