#pragma once

#include "client/present/presentation.hpp"
#include "client/shell/preferences.hpp"
#include "core/race/incident.hpp"

namespace hairpin::shell {

/// A replay that is being watched.
class Theatre {
 public:
  /// Starts by following the racer of that name or, if there is none, with the director's camera.
  Theatre(std::shared_ptr<const present::Stage> stage,
          std::shared_ptr<netcode::ReplayPlayer> player, const std::string& name);

  /// Call once a frame. The player's devices move the camera only while the controls are hidden.
  void update(const input::FrameInput& frame_input, const present::HudOptions& options);

  /// A replay that has ended starts again.
  void play_or_pause();
  void next_speed();
  /// Follows the racer who is this many places further back.
  void follow(int places);
  void seek(double seconds);
  /// Plays from a little before the next incident, following its racer. The first follows the last.
  void show_next_incident();

  const std::shared_ptr<present::Presentation>& presentation() const { return presentation_; }
  const std::shared_ptr<netcode::ReplayPlayer>& player() const { return player_; }
  const std::vector<race::Incident>& incidents() const { return incidents_; }
  /// The followed racer's incident that is about to happen, or has just. Null if there is none.
  const race::Incident* incident_on_show() const;
  double seconds() const { return seconds_; }  ///< Since the green light.
  int seat() const { return seat_; }
  bool playing() const { return playing_; }
  bool at_end() const { return seconds_ >= player_->last_seconds(); }
  float speed() const { return speeds.at(speed_); }

  bool controls_hidden = false;

 private:
  static constexpr std::array<float, 6> speeds{1, 0.5F, 0.25F, 0.1F, 2, 4};

  std::shared_ptr<netcode::ReplayPlayer> player_;
  std::shared_ptr<present::Presentation> presentation_;
  std::vector<race::Incident> incidents_;
  std::optional<int> chosen_incident_;  ///< It stays on show among others that are close to it.
  double seconds_;
  int seat_ = 0;
  std::size_t speed_ = 0;
  bool playing_ = true;
};

}  // namespace hairpin::shell
