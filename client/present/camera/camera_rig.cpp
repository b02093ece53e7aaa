#include "client/present/camera/camera_rig.hpp"

#include "client/present/camera/placement.hpp"

namespace hairpin::present {
namespace {

/// How much rough ground shakes the camera, from 0 to 1.
float rumble_of(const GroundContacts& contacts, float speed) {
  const bool rough = std::ranges::any_of(contacts, [](const GroundContact& contact) {
    return contact.load > 0 && contact.surface != track::Surface::asphalt &&
           contact.surface != track::Surface::snow;
  });
  return rough ? std::min(speed / 300, 0.12F) : 0;
}

}  // namespace

void CameraRig::update(CameraKind kind, const netcode::RaceView& view, const CameraInput& input,
                       float seconds, float pace) {
  const bool is_first = seat_ < 0;
  if (std::exchange(seat_, view.seat) != view.seat) {
    cameras_ = presenter_.make_cameras(view.seat);
  }
  look_ = glm::mix(input.look * Vec2(1.3F, 0.4F), look_, std::exp(-12 * seconds));
  const track::Track& track = presenter_.track();
  const CameraViews views =
      cameras_->follow({track, view, input.back ? Vec2(pi, 0) : look_, seconds * pace});
  mirror_ = views.mirror;
  velocity_ = Vec3(0);
  switch (kind) {
    case CameraKind::free:
      view_ = flown(is_first ? views.chase : view_, input.move, input.look, track, seconds);
      return;
    case CameraKind::television:
    case CameraKind::director:
      view_ = views.television;
      return;
    case CameraKind::bonnet:
      view_ = views.bonnet;
      break;
    case CameraKind::cockpit:
      view_ = views.cockpit;
      break;
    case CameraKind::chase:
      view_ = views.chase;
      break;
  }
  velocity_ = views.velocity * std::min(pace, 1.0F);
  jolt_ = std::max({jolt_ * std::exp(-7 * seconds * pace),
                    std::min(view.own().readings().impact_speed / 10, 1.0F),
                    rumble_of(presenter_.ground_contacts(view.own()), view.own().state().speed())});
  if (shakes) {
    // Only the aim shakes, so that the camera cannot be shaken into a wall.
    const double clock = view.seconds;
    view_.target += 0.22F * views.shake_scale * jolt_ *
                    Vec3(std::sin(53 * clock), std::sin(61 * clock), std::sin(71 * clock));
  }
}

}  // namespace hairpin::present
