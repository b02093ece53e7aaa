#pragma once

#include <set>

#include "client/api/match.hpp"
#include "client/audio/voice_chat.hpp"
#include "client/netcode/race_thread.hpp"
#include "client/shell/player_seat.hpp"

namespace hairpin::shell {

/// How this machine takes part in a race.
struct RaceSetup {
  bool autopilot = false;
  bool has_sound = false;
  present::CameraKind camera = present::CameraKind::chase;
  std::shared_ptr<const netcode::Ghost> ghost = {};
};

/// A race that is running on this machine, with its thread, its players' seats and its voice chat.
class ActiveRace {
 public:
  /// An online race. `guides` come from `ai::make_guides`.
  ActiveRace(const std::shared_ptr<const present::Stage>& stage, const api::Match& match,
             ai::Guides guides, const RaceSetup& setup);
  /// An offline race, with a seat for each entrant who is not an AI.
  ActiveRace(const std::shared_ptr<const present::Stage>& stage, const race::Settings& settings,
             const ai::Guides& guides, const RaceSetup& setup);

  /// One for each local player, in their order.
  const std::vector<std::shared_ptr<PlayerSeat>>& seats() const { return seats_; }
  /// The first player's.
  const std::shared_ptr<present::Presentation>& presentation() const {
    return seats_.front()->presentation();
  }
  const netcode::RaceView& view() const { return presentation()->view(); }
  const race::Settings& settings() const { return presentation()->settings(); }
  const std::string& race_id() const { return race_id_; }  ///< Empty for an offline race.
  bool is_online() const { return !race_id_.empty(); }
  bool spectating() const { return spectating_; }

  /// Call once a frame, after each seat has taken its input. Only an offline race can be paused.
  /// Throws Error if the race has been lost.
  void update(const Preferences& preferences, bool paused);
  /// Draws each seat's HUD in its own viewport.
  void draw_hud(const ui::Canvas& canvas, const input::Bindings& bindings,
                bool with_ai_overlay) const;
  /// Makes a spectator follow the racer who is this many places further back.
  void follow(int places);

  /// Only for an offline session against the clock: see `netcode::PracticeRace::skip_to_end`.
  void skip_to_end();

  /// Ends the race on this machine. The picture stays as it last was.
  void stop();
  bool stopped() const { return !thread_; }

  // These two are for an offline race that has been stopped.
  const race::Race& race() const { return source_->race(); }
  /// Empty if the replay has been taken already.
  Bytes take_practice_replay();

  std::set<std::string> muted;  ///< The names of the players whose voices are not played.

 private:
  void start(const std::shared_ptr<const present::Stage>& stage, const RaceSetup& setup,
             const std::vector<int>& racers);
  netcode::RaceView view_from(const PlayerSeat& seat, const netcode::RaceView& view) const;
  void update_voice(const Preferences& preferences);

  std::unique_ptr<netcode::RaceSource> source_;
  std::string race_id_;
  bool spectating_ = false;
  ai::Guides guides_;
  netcode::Timing timing_{race().course(), race().racer_count()};
  std::vector<std::shared_ptr<PlayerSeat>> seats_;
  std::optional<audio::VoiceChat> voice_;
  bool has_been_shown_ = false;
  bool replay_taken_ = false;
  std::optional<netcode::RaceThread> thread_;  ///< Last, so that it stops first.
};

}  // namespace hairpin::shell
