#pragma once

#include <memory>
#include <span>

#include "client/xr/tracking.hpp"

namespace hairpin::xr {

/// An OpenXR session on the renderer's OpenGL context. Use it on the window's thread, and end it
/// before the renderer. Any call throws Error if the runtime has gone, after which it is of no use.
class Headset {
 public:
  /// Throws Error, with the cause, if there is no runtime or no headset. Either way the runtime
  /// stays loaded, and the program must then end without running exit handlers: SteamVR's hang.
  static std::unique_ptr<Headset> open();

  Headset() = default;
  Headset(const Headset&) = delete;
  Headset& operator=(const Headset&) = delete;
  virtual ~Headset() = default;

  virtual glm::ivec2 eye_size() const = 0;

  /// Handles the runtime's events, and waits for its next frame. Empty if none is wanted just now;
  /// else `end_frame` must follow.
  virtual std::optional<Tracking> begin_frame() = 0;
  /// `pictures` are OpenGL's names for the eyes' textures, which hold sRGB values.
  virtual void end_frame(std::span<const unsigned> pictures) = 0;

  /// Without the focus, the runtime's own menu is up, or the headset is off, and the controllers
  /// are idle.
  virtual bool has_focus() const = 0;
  /// The player has asked the runtime to close the game.
  virtual bool wants_exit() const = 0;
  /// True once after each time that the runtime's own recentring is used.
  virtual bool take_recentring() = 0;

  /// Vibrates a controller for a moment. `strength` is from 0 to 1.
  virtual void vibrate(int hand, float strength) = 0;
};

}  // namespace hairpin::xr
