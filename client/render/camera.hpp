#pragma once

#include <optional>

#include <glm/vec4.hpp>

#include "core/sim/car_state.hpp"
#include "core/track/track.hpp"

namespace hairpin::render {

struct CameraView {
  Vec3 position{0};
  Vec3 target = x_axis;
  float field_of_view = 1;  ///< rad, top to bottom
  Vec3 up = z_axis;
  bool in_cockpit = false;  ///< Of the followed car, whose inside is then drawn.
  float zoom = 1;           ///< How many times further off than usual the cars keep their detail.
  float near = 0.4F;        ///< m, within which nothing is drawn
};

/// `eye`, moved inside the barriers if the subject is, in front of any obstacle, and high enough
/// that no ground comes between the two. `scale` is the subject's.
Vec3 in_the_clear(Vec3 eye, Vec3 subject, const track::Track& track, float scale = 1);

/// Follows a car from behind, swinging toward the way that it travels so that a slide shows. It is
/// critically damped, and takes the same path at any frame rate.
class ChaseCamera {
 public:
  /// `look` turns it about the car: radians to the left, and up.
  CameraView follow(const sim::CarState& car, const track::Track& track, float seconds,
                    Vec2 look = Vec2(0), float scale = 1);

 private:
  /// A direction, and a speed in m/s.
  using State = glm::vec4;

  std::optional<Vec3> last_position_;
  State wanted_{0};
  State state_{0};
  State rate_{0};
};

/// The steering wheel's middle, and the radians by which its column points down.
inline constexpr Vec3 wheel_from_eye{0.6F, 0, -0.29F};
inline constexpr float wheel_tilt = 0.2F;

/// The driver's eye, from the centre of mass. The cockpits in tools/content are built round it.
Vec3 driver_eye(const sim::CarSettings& car);

/// Fixed to the car; a model or a rider has only the first. Turned far enough, each looks back from
/// over the tail.
CameraView bonnet_view(const Pose& pose, const sim::CarSettings& car, Vec2 look);
CameraView cockpit_view(const Pose& pose, const sim::CarSettings& car, Vec2 look);
CameraView rear_view(const Pose& pose, const sim::CarSettings& car);

/// From the nearest of the track's own cameras, or else from the trackside post that the car is
/// coming to or has just passed, zoomed in on it.
CameraView television_view(const sim::CarState& car, const track::Track& track);

// In a duel.
CameraView visor_view(const Pose& fighter);
CameraView shoulder_view(const Pose& fighter, const track::Track& track);
/// Of both, from the side.
CameraView ringside_view(const Pose& first, const Pose& second, const track::Track& track);

/// `from`, flown for some seconds. `move` is forward, left and up, and `turn` left and up, each
/// from -1 to 1. It stays above the ground.
CameraView flown(const CameraView& from, Vec3 move, Vec2 turn, const track::Track& track,
                 float seconds);

/// A slow drift round the front of a parked car, which stands to the right of the picture: for
/// menus.
CameraView showroom_view(const Pose& car, double seconds, float scale = 1);

}  // namespace hairpin::render
