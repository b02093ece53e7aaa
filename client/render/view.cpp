#include "client/render/view.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace hairpin::render {

View::View(const CameraView& camera, float aspect)
    : eye(camera.position),
      forward(glm::normalize(camera.target - camera.position)),
      spread(Vec2(aspect, 1) * std::tan(camera.field_of_view / 2)),
      view(glm::lookAt(camera.position, camera.target, camera.up)),
      projection(glm::perspective(camera.field_of_view, aspect, near_clip, far_clip)) {}

View View::mirrored_in(float level) const {
  View image = *this;
  image.eye.z = 2 * level - eye.z;
  image.forward.z = -forward.z;
  image.view = glm::scale(glm::translate(view, 2 * level * z_axis), Vec3(1, 1, -1));
  // The near plane is tilted to lie in the water, as far as that leaves the far corner in view.
  const glm::vec4 plane = glm::vec4(0, 0, 1, 0.1F - level) * glm::inverse(image.view);
  const glm::vec4 corner = glm::inverse(projection) * glm::vec4(glm::sign(Vec2(plane)), 1, 1);
  image.projection =
      glm::row(projection, 2, 2.0F * plane / glm::dot(plane, corner) - glm::row(projection, 3));
  return image;
}

void View::apply(Gpu& gpu) const {
  gpu.set("view_projection", view_projection());
  gpu.set("eye", eye);
  gpu.set("eye_forward", forward);
  gpu.set("eye_right", Vec3(glm::row(view, 0)) * spread.x);
  gpu.set("eye_up", Vec3(glm::row(view, 1)) * spread.y);
  gpu.set("far_clip", far_clip);
}

}  // namespace hairpin::render
