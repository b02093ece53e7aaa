#pragma once

#include <set>

#include "client/api/match.hpp"
#include "client/audio/voice_chat.hpp"
#include "client/input/forces.hpp"
#include "client/input/swordplay.hpp"
#include "client/netcode/practice_race.hpp"
#include "client/netcode/race_thread.hpp"
#include "client/present/presentation.hpp"
#include "client/shell/preferences.hpp"

namespace hairpin::shell {

struct Cockpit {
  bool autopilot = false;
  bool has_sound = false;
  present::CameraKind camera = present::CameraKind::chase;
  std::shared_ptr<const netcode::Ghost> ghost = {};
};

/// The race that the player is in, with its thread and its voice chat.
class ActiveRace {
 public:
  /// Online. `guides` come from `ai::make_guides`.
  ActiveRace(const std::shared_ptr<const present::Stage>& stage, const api::Match& match,
             const ai::Guides& guides, const Cockpit& cockpit);
  /// Practice.
  ActiveRace(const std::shared_ptr<const present::Stage>& stage,
             const rules::RaceSettings& settings, const ai::Guides& guides, const Cockpit& cockpit);

  /// Once a frame. An online race cannot pause, so its car is only let go of. Throws Error if the
  /// race has been lost.
  void update(const input::FrameInput& frame_input, const Preferences& preferences, bool paused);

  const std::shared_ptr<present::Presentation>& presentation() const { return presentation_; }
  const rules::RaceSettings& settings() const { return presentation_->settings(); }
  const netcode::RaceView& view() const { return presentation_->view(); }
  const std::string& race_id() const { return race_id_; }  ///< Empty in practice.
  bool spectating() const { return spectating_; }
  /// For a spectator: to the car that is this many places further back.
  void follow(int places);

  void draw_hud(const ui::Canvas& canvas, const input::FrameInput& frame_input,
                const input::Bindings& bindings, bool with_ai_overlay) const;
  /// None unless the player is driving.
  const input::Forces& forces() const { return forces_; }

  /// Ends the race for this player. The picture stays as it last was.
  void stop();
  bool stopped() const { return !thread_; }

  // For a practice race that has been stopped.
  const rules::Race& race() const { return source_->race(); }
  /// Empty if it has been taken already.
  Bytes take_practice_replay();

  std::set<std::string> muted;  ///< By name.

 private:
  ActiveRace(const std::shared_ptr<const present::Stage>& stage,
             std::unique_ptr<netcode::RaceSource> source, ai::Guides guides, const Cockpit& cockpit,
             const api::Match* match);

  void start(bool autopilot);
  sim::Controls drive(const rules::Race& race);
  std::optional<sim::Blade> blade_in(const std::optional<Pose>& hand) const;
  void tune_voice(const Preferences& preferences);

  std::unique_ptr<netcode::RaceSource> source_;
  std::string race_id_;
  bool spectating_;
  ai::Guides guides_;
  sim::CarSettings own_car_;
  std::shared_ptr<present::Presentation> presentation_;
  netcode::Timing timing_;
  std::optional<audio::VoiceChat> voice_;
  input::Forces forces_;
  bool has_been_shown_ = false;
  bool replay_taken_ = false;

  std::mutex hands_mutex_;
  input::Hands hands_{};
  input::PerAction<bool> taps_{};  ///< Kept until a tick has seen them.
  input::Aids aids_;
  std::optional<sim::Blade> tracked_blade_;
  input::Driving driving_;
  input::Swordplay swordplay_;
  bool autopilot_ = false;
  std::optional<netcode::RaceThread> thread_;  ///< Last, so that it stops first.
};

}  // namespace hairpin::shell
