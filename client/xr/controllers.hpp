#pragma once

// Private to this folder.

#include <map>

#include "client/xr/openxr.hpp"
#include "client/xr/tracking.hpp"
#include "client/xr/valid_poses.hpp"

namespace hairpin::xr {

/// OpenXR's actions stand for the parts of a pair of controllers, whatever their make. What those
/// do in the game is left to the player's bindings, as with any device.
class Controllers {
 public:
  Controllers(XrInstance instance, XrSession session);

  /// Sets the hands and the readings. Without the focus, the controllers are idle.
  void read(XrSpace room, XrTime when, Tracking& tracking);
  void vibrate(int hand, float strength) const;

 private:
  XrPath path(const std::string& text) const;
  void suggest_bindings() const;
  Owned<XrSpace> space_of(const std::string& part, int hand) const;
  std::optional<Pose> locate(std::size_t space, XrSpace room, XrTime when);
  void read_parts(int hand, input::Readings& readings) const;

  XrInstance instance_;
  XrSession session_;
  std::array<XrPath, 2> hands_;
  Owned<XrActionSet> set_{nullptr, xrDestroyActionSet};
  std::map<std::string, XrAction> actions_;  ///< The action set owns these.
  std::vector<Owned<XrSpace>> spaces_;       ///< Each hand's grip, and its aim.
  std::array<ValidHand, 4> poses_;           ///< By space.
};

}  // namespace hairpin::xr
