#include "client/render/viewpoint.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace hairpin::render {

Viewpoint::Viewpoint(const CameraView& camera, float aspect)
    : eye(camera.position),
      forward(glm::normalize(camera.target - camera.position)),
      spread(Vec2(aspect, 1) * std::tan(camera.field_of_view / 2)),
      near(camera.near),
      view(glm::lookAt(camera.position, camera.target, camera.up)),
      projection(glm::perspective(camera.field_of_view, aspect, near, far_clip)) {}

Viewpoint::Viewpoint(const CameraView& camera, const Eye& own)
    : eye(pose_of(camera).to_world(own.pose.position)),
      forward(pose_of(camera).rotation * own.pose.forward()),
      spread((own.high - own.low) / 2.0F),
      skew((own.high + own.low) / 2.0F),
      near(camera.near),
      view(glm::translate(glm::lookAt(Vec3(0), forward, pose_of(camera).rotation * own.pose.up()),
                          -eye)),
      projection(glm::frustum(near * own.low.x, near * own.high.x, near * own.low.y,
                              near * own.high.y, near, far_clip)) {}

Viewpoint Viewpoint::around(const CameraView& camera, std::span<const Eye> eyes) {
  Eye whole{blend(eyes.front().pose, eyes.back().pose, 0.5F), Vec2(-0.1F), Vec2(0.1F)};
  for (const Eye& each : eyes) {
    for (const Vec2 corner :
         {each.low, each.high, {each.low.x, each.high.y}, {each.high.x, each.low.y}}) {
      const Vec3 ray =
          glm::conjugate(whole.pose.rotation) * each.pose.rotation * Vec3(1, -corner.x, corner.y);
      const Vec2 tangents = Vec2(-ray.y, ray.z) / std::max(ray.x, 0.05F);
      whole.low = glm::min(whole.low, tangents);
      whole.high = glm::max(whole.high, tangents);
    }
  }
  // Move back to where the eyes' outer edges meet.
  const float apart = glm::distance(eyes.front().pose.position, eyes.back().pose.position);
  whole.pose.position -= whole.pose.forward() * (apart / 2 / std::min(-whole.low.x, whole.high.x));
  return {camera, whole};
}

glm::mat4 Viewpoint::centred_view() const {
  glm::mat4 shear(1);
  shear[2] = {skew, 1, 0};
  return shear * view;
}

Viewpoint Viewpoint::mirrored_in(float level) const {
  Viewpoint image = *this;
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

void Viewpoint::apply(Gpu& gpu) const {
  gpu.set("view_projection", view_projection());
  gpu.set("eye", eye);
  gpu.set("eye_forward", forward);
  gpu.set("eye_right", Vec3(glm::row(view, 0)) * spread.x);
  gpu.set("eye_up", Vec3(glm::row(view, 1)) * spread.y);
  gpu.set("eye_middle",
          forward + Vec3(glm::row(view, 0)) * skew.x + Vec3(glm::row(view, 1)) * skew.y);
  gpu.set("near_clip", near);
  gpu.set("far_clip", far_clip);
}

}  // namespace hairpin::render
