#pragma once

#include "client/app/stage.hpp"
#include "client/audio/engine_sounds.hpp"
#include "client/input/driving.hpp"
#include "client/render/camera.hpp"
#include "client/session/match.hpp"
#include "client/session/practice_race.hpp"
#include "client/session/race_thread.hpp"
#include "client/ui/hud.hpp"

namespace hairpin::app {

struct Cockpit {
  bool autopilot = false;
  bool has_sound = false;
};

/// The race that the player is in, with its thread, camera, HUD and sound.
class ActiveRace {
 public:
  /// Online. `guides` come from `ai::make_guides`.
  ActiveRace(const std::shared_ptr<const Stage>& stage, const session::Match& match,
             const ai::Guides& guides, Cockpit cockpit);
  /// Practice.
  ActiveRace(const std::shared_ptr<const Stage>& stage, const rules::RaceSettings& settings,
             const ai::Guides& guides, Cockpit cockpit);

  /// Once a frame. An online race cannot pause, so its car is only let go of. Throws Error if the
  /// race has been lost.
  void update(const input::Hands& hands, input::Aids aids, bool paused, float seconds);

  const rules::RaceSettings& settings() const { return settings_; }
  const std::string& race_id() const { return race_id_; }  ///< Empty in practice.
  bool spectating() const { return spectating_; }
  /// For a spectator: to the car that is this many places further back.
  void follow(int places);
  const session::RaceView& view() const { return view_; }
  const render::CameraView& camera() const { return camera_view_; }
  void draw_hud(const ui::Canvas& canvas, bool with_ai_overlay) const;

  /// Ends the race for this player. The picture stays as it last was.
  void stop();

  // For a practice race that has been stopped.
  std::vector<rules::Result> practice_results() const { return rules::results_of(source_->race()); }
  Bytes take_practice_replay();

 private:
  ActiveRace(std::shared_ptr<const Stage> stage, std::unique_ptr<session::RaceSource> source,
             std::string race_id, ai::Guides guides, Cockpit cockpit);

  std::shared_ptr<const Stage> stage_;
  std::unique_ptr<session::RaceSource> source_;
  std::string race_id_;
  rules::RaceSettings settings_;
  ai::Guides guides_;
  bool spectating_ = false;
  ui::Hud hud_;
  std::optional<audio::EngineSounds> sounds_;
  render::ChaseCamera camera_;
  render::CameraView camera_view_;
  session::RaceView view_;

  std::mutex hands_mutex_;
  input::Hands hands_;
  input::Aids aids_;
  std::optional<session::RaceThread> thread_;  ///< Last, so that it stops first.
};

}  // namespace hairpin::app
