#pragma once

#include "client/present/car/cockpit.hpp"
#include "client/shell/context.hpp"
#include "client/xr/headset.hpp"
#include "client/xr/seat.hpp"

namespace hairpin::shell {

/// The game in a headset. If there is none, or it goes away, this says so on standard error, and
/// the game goes on in its window.
class HeadsetSession {
 public:
  /// The renderer must outlive the session.
  explicit HeadsetSession(bool is_wanted);
  explicit HeadsetSession(std::unique_ptr<xr::Headset> headset) : headset_(std::move(headset)) {}

  /// Call before the devices are read. `window` is in pixels. Returns what the player did in the
  /// menus.
  std::vector<input::MenuAction> begin_frame(Context& context, input::Devices& devices, Vec2 window,
                                             float seconds);
  /// Call after the devices are read, to add where the head and the hand are.
  void add_to(input::FrameInput& frame_input);

  /// Null unless this frame is for the headset. Such a frame must be drawn, and then ended.
  const render::Stereo* stereo() const { return tracking_ ? &stereo_ : nullptr; }
  void end_frame(std::span<const unsigned> pictures, const input::Forces& forces);

 private:
  void or_fall_back(const std::function<void()>& action);
  void follow_runtime(Context& context);
  void point(Vec2 window, std::vector<input::MenuAction>& actions);
  void press_buttons(std::vector<input::MenuAction>& actions) const;
  /// Whether a control has just passed the middle of its travel, in the direction of `way`.
  bool was_pushed(const std::string& name, float way = 1) const;
  void update_vignette(const Context& context, float seconds);

  std::unique_ptr<xr::Headset> headset_;
  xr::Seat seat_;
  xr::HeldWheel wheel_{present::steering_wheel_pose()};
  std::optional<xr::Tracking> tracking_;  ///< In the camera's axes.
  input::Readings before_;
  render::Stereo stereo_;
  int pointing_hand_ = 1;
  Vec2 pointed_at_{-100};
  std::optional<Pose> last_seat_;
  bool had_focus_ = false;
};

}  // namespace hairpin::shell
