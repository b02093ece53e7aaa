#pragma once

#include <functional>

#include "client/audio/country_sounds.hpp"
#include "client/audio/duel_sounds.hpp"
#include "client/audio/race_sounds.hpp"
#include "client/input/frame_input.hpp"
#include "client/netcode/ghost.hpp"
#include "client/present/stage.hpp"
#include "client/render/camera_rig.hpp"
#include "client/render/driving_aids.hpp"
#include "client/render/stereo.hpp"
#include "client/ui/hud.hpp"

namespace hairpin::present {

/// How one race is seen and heard, whether it is driven, watched or replayed.
class Presentation {
 public:
  /// `guide` is for the player's car, and null unless they drive. `ghost` may be null.
  Presentation(std::shared_ptr<const Stage> stage, rules::RaceSettings settings,
               std::shared_ptr<const ai::Guide> guide = {},
               std::shared_ptr<const netcode::Ghost> ghost = {});

  /// Once a frame. `pace` is how fast the race goes: 0 when it is paused.
  void show(netcode::RaceView view, const input::Hands& hands, const ui::HudOptions& options,
            float seconds, float pace);

  /// Before `show`. `head` is in the camera's axes, and empty at a desk. One who drives in a
  /// headset starts in the cockpit.
  void wear(const std::optional<Pose>& head, bool level_horizon);

  /// One who drives has only the cameras that are fit for it.
  void next_camera();
  /// The racer whom the director wants, while that is the camera.
  std::optional<int> directed_racer() const;
  /// The racer who is this many places further back, going round. The director gives way.
  int pick_racer(int places);

  /// `finish` adds to the frame what this cannot know.
  void draw_hud(const ui::Canvas& canvas, const netcode::Timing& timing,
                const std::function<void(ui::HudFrame&)>& finish) const;
  ui::Lens lens(const ui::Canvas& canvas) const;
  render::DrivingAids aids(Vec2 canvas_size) const;

  /// At the camera, or in a headset at the head.
  audio::Ears ears() const;
  /// Returns where it is heard from.
  audio::Ears sound(audio::Mixer& mixer);

  const std::shared_ptr<const Stage>& stage() const { return stage_; }
  const rules::RaceSettings& settings() const { return settings_; }
  const netcode::RaceView& view() const { return view_; }
  const render::CameraView& camera_view() const { return seen_; }
  float pace() const { return pace_; }

  // With the ghost.
  rules::RaceSettings shown_settings() const {
    return ghost_ ? ghost_->joining(settings_) : settings_;
  }
  netcode::RaceView shown_view() const { return ghost_ ? ghost_->joining(view_) : view_; }

  render::CameraKind camera = render::CameraKind::chase;

 private:
  bool has_mirror() const;
  render::CameraKind camera_in_use() const;
  void take_seat();

  std::shared_ptr<const Stage> stage_;
  rules::RaceSettings settings_;
  std::shared_ptr<const ai::Guide> guide_;
  std::shared_ptr<const netcode::Ghost> ghost_;
  ui::Hud hud_;
  ui::HudOptions options_;
  audio::RaceSounds sounds_;
  audio::CountrySounds country_sounds_;
  audio::DuelSounds duel_sounds_;
  render::CameraRig rig_;
  render::CameraView seen_;
  std::optional<Pose> head_;
  bool has_been_worn_ = false;
  bool level_horizon_ = true;
  std::optional<Vec3> facing_;  ///< The way that a headset's wearer faces in a duel.
  render::Director director_;
  render::Director::Shot shot_;
  netcode::RaceView view_;
  float pace_ = 0;
};

}  // namespace hairpin::present
