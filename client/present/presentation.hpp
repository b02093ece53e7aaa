#pragma once

#include <functional>

#include "client/input/frame_input.hpp"
#include "client/netcode/ghost.hpp"
#include "client/present/camera/camera_rig.hpp"
#include "client/present/camera/director.hpp"
#include "client/present/sound/race_sounds.hpp"
#include "client/present/stage.hpp"
#include "client/present/viewports.hpp"
#include "client/render/view.hpp"

namespace hairpin::present {

/// What one local player sees and hears of a race, whether they drive it, watch it or replay it:
/// their camera, their HUD and their sound. It shares nothing with any other player's.
class Presentation {
 public:
  /// `guide` is for the player's car, and null unless they drive. `ghost` may be null.
  Presentation(std::shared_ptr<const Stage> stage, const race::Settings& settings,
               std::shared_ptr<const ai::Guide> guide = {},
               std::shared_ptr<const netcode::Ghost> ghost = {});

  /// Call once a frame. `pace` is how fast the race goes: 0 when it is paused.
  void show(netcode::RaceView view, const input::ActionStates& actions, const HudOptions& options,
            float seconds, float pace);

  /// Call before `show`. `head` is a headset's pose in the camera's axes, and empty without one. A
  /// player who drives in a headset starts in the cockpit.
  void wear(const std::optional<Pose>& head, bool level_horizon);

  /// A driver steps through only the cameras that are fit for driving.
  void next_camera();
  /// The racer whom the director wants to follow, while the director has the camera. Otherwise,
  /// somebody else to watch if the followed racer is absent.
  std::optional<int> directed_racer() const;
  /// Returns the racer who is this many places further back, wrapping round. It takes the camera
  /// away from the director.
  int pick_racer(int places);

  // These three take the canvas of the player's viewport, or its size.
  /// `finish` adds to the frame what only the caller knows.
  void draw_hud(const ui::Canvas& canvas, const netcode::Timing& timing,
                const std::function<void(HudFrame&)>& finish) const;
  ui::Lens lens(const ui::Canvas& canvas) const;
  /// Empty unless the driving mirror is shown.
  std::optional<render::View> mirror(Vec2 canvas_size) const;
  /// Empty unless the player has asked for it.
  scenery::MeshData braking_line() const;

  /// Takes a motion controller's pose from the camera's axes to those of the followed racer.
  Pose in_racers_axes(const Pose& hand) const;

  /// The listener is at the camera or, in a headset, at the head.
  audio::Listener listener() const;
  /// Plays this frame's sound, and returns the listener.
  audio::Listener sound(audio::Mixer& mixer);

  const std::shared_ptr<const Stage>& stage() const { return stage_; }
  const Presenter& presenter() const { return *presenter_; }
  const PresenterTraits& traits() const;
  const race::Settings& settings() const { return presenter_->settings(); }
  const netcode::RaceView& view() const { return view_; }
  const render::CameraView& camera_view() const { return seen_; }
  float pace() const { return pace_; }

  // These two add the ghost as one more racer. In a time trial with no other, it is the player's.
  race::Settings shown_settings() const;
  netcode::RaceView shown_view() const;

  netcode::LapTimer& lap_timer() { return lap_timer_; }

  bool shows_own_ghost = true;
  CameraKind camera = CameraKind::chase;
  glm::vec4 viewport = whole_window;  ///< The player's part of the window.

 private:
  bool is_driving() const { return guide_ != nullptr; }
  bool has_ghost() const { return ghost_ || (is_driving() && netcode::is_time_trial(settings())); }
  const catalogue::CarPointer& ghost_car() const;
  void fade_rivals();
  bool has_mirror() const;
  CameraKind camera_in_use() const;
  void place_view();

  std::shared_ptr<const Stage> stage_;
  std::unique_ptr<Presenter> presenter_;
  std::shared_ptr<const ai::Guide> guide_;
  std::shared_ptr<const netcode::Ghost> ghost_;
  netcode::LapTimer lap_timer_;
  TrackMap map_;
  HudOptions options_;
  RaceSounds sounds_;
  CameraRig rig_;
  render::CameraView seen_;
  std::optional<Pose> head_;
  bool has_been_worn_ = false;
  bool level_horizon_ = true;
  std::optional<Vec3> facing_;  ///< The way that a headset faces, while it turns only in jumps.
  Director director_;
  Director::Shot shot_;
  netcode::RaceView view_;
  float pace_ = 0;
};

/// One for each local player, in their order.
using Presentations = std::vector<std::shared_ptr<Presentation>>;

}  // namespace hairpin::present
