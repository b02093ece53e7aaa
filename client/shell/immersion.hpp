#pragma once

#include "client/shell/game.hpp"
#include "client/xr/headset.hpp"
#include "client/xr/seat.hpp"

namespace hairpin::shell {

/// The game in a headset. If there is none, or it goes away, this says so on standard error, and
/// the game goes on at the desk.
class Immersion {
 public:
  /// The renderer must outlive it.
  explicit Immersion(bool is_wanted);
  explicit Immersion(std::unique_ptr<xr::Headset> headset) : headset_(std::move(headset)) {}

  /// Before a frame's frame_input is read. `window` is in pixels. Returns what was done in the
  /// menus.
  std::vector<input::MenuAction> begin_frame(Game& game, input::Devices& devices, Vec2 window,
                                             float seconds);
  /// After it.
  void add_to(input::FrameInput& frame_input);

  /// Null unless this frame is for the headset, and must then be drawn and ended.
  const render::Stereo* stereo() const { return tracking_ ? &stereo_ : nullptr; }
  void end_frame(std::span<const unsigned> pictures, const input::Forces& forces);

 private:
  void guarded(const std::function<void()>& action);
  void follow_life(Game& game);
  void point(Vec2 window, std::vector<input::MenuAction>& actions);
  void press_buttons(std::vector<input::MenuAction>& actions) const;
  /// Whether a control has just passed the middle of its travel, that way.
  bool was_pushed(const std::string& name, float way = 1) const;
  void narrow_sight(const Game& game, float seconds);

  std::unique_ptr<xr::Headset> headset_;
  xr::Seat seat_;
  xr::HeldWheel wheel_;
  std::optional<xr::Tracking> tracking_;  ///< In the camera's axes.
  input::Readings before_;
  render::Stereo stereo_;
  int pointing_hand_ = 1;
  Vec2 pointed_at_{-100};
  std::optional<Pose> last_seat_;
  bool had_focus_ = false;
};

}  // namespace hairpin::shell
