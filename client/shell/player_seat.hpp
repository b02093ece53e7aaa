#pragma once

#include <mutex>

#include "client/present/presentation.hpp"
#include "client/shell/best_laps.hpp"
#include "client/shell/preferences.hpp"

namespace hairpin::shell {

/// One local player's part in a race: their racer, their camera and HUD, and the way from their
/// devices to their racer's controls.
class PlayerSeat {
 public:
  /// Who works the racer.
  enum class Role { player, autopilot, spectator };

  PlayerSeat(int racer, Role role, std::shared_ptr<present::Presentation> presentation);

  /// The racer's index in the race. For a spectator, it is only the first racer that was followed.
  int racer() const { return racer_; }
  const std::shared_ptr<present::Presentation>& presentation() const { return presentation_; }
  const netcode::RaceView& view() const { return presentation_->view(); }

  /// Call once a frame, before the race's `update`. A paused player's controls are let go.
  void take_input(const input::FrameInput& input, const Preferences& preferences, bool paused);
  /// Moves the camera on to a new view of the race. `pace` is 0 while the race stands still. A
  /// player's best lap is stored as soon as it has been driven.
  void show(netcode::RaceView view, const Preferences& preferences, float pace);
  /// Holds the picture still, for a race that has ended.
  void freeze();

  /// Call on the race's thread. Returns the controls for the next tick.
  physics::PackedControls drive();

  /// `speaking` has a bit for each racer whose voice is heard.
  void draw_hud(const ui::Canvas& canvas, const netcode::Timing& timing,
                const input::Bindings& bindings, std::uint32_t speaking) const;
  /// What the player's devices should feel. There are none unless the player is driving.
  const input::Forces& forces() const { return forces_; }
  /// The main controls, on the device that the player is using.
  present::Prompts prompts(const input::Bindings& bindings) const;
  /// Whether the mouse aims, so that the window should hold on to the pointer.
  bool aims_with_pointer() const {
    return role_ != Role::spectator && presentation_->traits().aims_with_pointer;
  }
  bool is_talking() const { return input_.actions[input::Action::talk].held(); }

 private:
  int racer_;
  Role role_;
  std::shared_ptr<present::Presentation> presentation_;
  BestLapStore best_laps_;
  input::FrameInput input_;
  bool paused_ = false;
  input::Forces forces_;

  std::mutex mutex_;  ///< Guards the members below, which the race's thread uses.
  std::unique_ptr<present::Controller> controller_;
  present::PlayerInput next_tick_;
  input::PerAction<bool> taps_{};  ///< Each press is kept until a tick has seen it.
};

}  // namespace hairpin::shell
