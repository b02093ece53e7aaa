#include "client/render/sun_shadows.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace hairpin::render {

void SunShadows::draw(Gpu& gpu, const Viewpoint& view, Vec3 toward_light, float detail,
                      const std::function<void(const Pass&)>& draw_casters) {
  constexpr std::array<float, 3> widths{24, 85, 320};  // m
  constexpr float toward_sun = 700;                    // m from the camera, to the furthest caster
  constexpr float away = 300;
  constexpr Material caster{"caster", "caster"};
  const int side = detail < 1 ? 1024 : 1536;
  if (!map_ || map_->size().y != side) {
    map_.emplace(glm::ivec2(3 * side, side), Format::depth);
  }
  gpu.set_target(map_->target());
  gpu.clear_depth();

  const glm::mat4 turn = glm::lookAt(Vec3(0), -toward_light, z_axis);
  const float eye_depth = -glm::dot(view.eye, toward_light);
  const float near = eye_depth - toward_sun;
  const float far = eye_depth + away;
  std::array<glm::vec4, 3> cascades{};
  for (std::size_t i = 0; i < cascades.size(); ++i) {
    const float width = widths.at(i);
    const float texel = width / static_cast<float>(side);
    // Moved in whole texels, or the edges of shadows would crawl.
    const Vec2 middle =
        texel *
        glm::floor(Vec2(turn * glm::vec4(view.eye + 0.38F * width * view.forward, 1)) / texel);
    cascades.at(i) = {middle, 1 / width, texel};
    const Vec2 low = middle - width / 2;
    const glm::mat4 seen = glm::ortho(low.x, low.x + width, low.y, low.y + width, near, far) * turn;
    gpu.set_target(map_->target(), {static_cast<float>(i) / 3, 0, 1.0F / 3, 1});
    gpu.set("view_projection", seen);
    draw_casters({gpu, scenery::Frustum(seen), view.eye, i < 2 ? detail : 0.3F * detail, &caster});
  }
  gpu.set(
      "sun_view",
      glm::translate(glm::scale(glm::mat4(1), {1, 1, -1 / (far - near)}), near * z_axis) * turn);
  gpu.set("cascades", cascades);
  gpu.set("sun_shadow_map", *map_, Sampling::compare);
}

}  // namespace hairpin::render
