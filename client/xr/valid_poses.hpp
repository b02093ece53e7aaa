#pragma once

// A runtime marks a pose's orientation and its position as valid apart. A part that is not marked
// may hold anything. Position is lost first, when the cameras lose sight but the gyroscope goes on.

#include <optional>
#include <span>

#include <openxr/openxr.h>

#include "core/maths/geometry.hpp"

namespace hairpin::xr {

/// Keeps the head where it was last seen, while it still turns.
class ValidEyes {
 public:
  /// Puts right the positions of `eyes`, the left first. False if they cannot be used at all.
  bool mend(std::span<XrView, 2> eyes, XrViewStateFlags flags) {
    if ((flags & XR_VIEW_STATE_ORIENTATION_VALID_BIT) == 0) {
      return false;
    }
    const XrQuaternionf& turn = eyes[0].pose.orientation;
    const Quat rotation(turn.w, turn.x, turn.y, turn.z);
    XrVector3f& left = eyes[0].pose.position;
    XrVector3f& right = eyes[1].pose.position;
    if ((flags & XR_VIEW_STATE_POSITION_VALID_BIT) != 0) {
      middle_ = (Vec3(left.x, left.y, left.z) + Vec3(right.x, right.y, right.z)) / 2.0F;
      to_right_eye_ = glm::inverse(rotation) * (Vec3(right.x, right.y, right.z) - middle_);
      return true;
    }
    const Vec3 offset = rotation * to_right_eye_;
    left = {middle_.x - offset.x, middle_.y - offset.y, middle_.z - offset.z};
    right = {middle_.x + offset.x, middle_.y + offset.y, middle_.z + offset.z};
    return true;
  }

 private:
  // In OpenXR's axes. Until the head is first seen, it is an average one at the origin.
  Vec3 middle_{0};
  Vec3 to_right_eye_{0.0315F, 0, 0};  ///< m, as the left eye is turned.
};

/// Keeps a controller where it was last seen, while it still turns.
class ValidHand {
 public:
  /// Empty if it has no orientation, or has never had a position.
  std::optional<XrPosef> pose(const XrSpaceLocation& location) {
    if ((location.locationFlags & XR_SPACE_LOCATION_POSITION_VALID_BIT) != 0) {
      position_ = location.pose.position;
    }
    if ((location.locationFlags & XR_SPACE_LOCATION_ORIENTATION_VALID_BIT) == 0 || !position_) {
      return std::nullopt;
    }
    return XrPosef{location.pose.orientation, *position_};
  }

 private:
  std::optional<XrVector3f> position_;
};

}  // namespace hairpin::xr
