#pragma once

#include "client/shell/active_race.hpp"
#include "client/shell/identity.hpp"
#include "client/shell/local_player.hpp"
#include "client/shell/screen.hpp"

namespace hairpin::shell {

/// The race that the local players are in, from when a server gives them a seat until they leave
/// its results. It also remembers what later screens ask about the last race.
class CurrentRace {
 public:
  CurrentRace(const LaunchOptions& options, Preferences& preferences, LocalPlayers& players)
      : autopilot_(options.autopilot), preferences_(preferences), players_(players) {}

  /// Null outside a race.
  const std::shared_ptr<ActiveRace>& active() const { return race_; }
  /// Whether a race is running, in which a local player has not yet finished or retired.
  bool is_being_driven() const;
  /// One for each seat.
  Presentations presentations() const;

  /// Notes the seat that the server has given, while its race is being loaded.
  void hold_seat(const api::Match& match);
  /// Tells the server that the seat, if one is held, is free for good.
  void give_up_seat();
  /// Leaves the seat to the server, which keeps it for a while so that the player can come back.
  void forget_seat() { seat_.reset(); }

  /// Gives each local player their seat in the race.
  void begin(std::shared_ptr<ActiveRace> race);
  /// Call once a frame while the race runs. Throws Error if it has been lost.
  void advance(bool paused);
  /// Stops the race at the flag, and saves an offline race's replay. The race stays on show.
  void finish();
  /// Gives up the seat, and ends the race if there is one.
  void leave();
  /// Drops a race that has failed, saving nothing.
  void discard();

  /// Fetches the names that the player has muted on their account.
  void load_mutes(const api::Gateway& server, const std::string& token);
  /// Takes effect at once in this race, and on the account for all later ones.
  void set_muted(const api::Gateway& server, const std::string& token, const std::string& name,
                 bool muted);

  const std::string& last_online_id() const { return last_online_id_; }
  const std::filesystem::path& last_offline_replay() const { return last_offline_replay_; }
  /// The ids of races that were left on purpose, and must not be rejoined.
  const std::set<std::string>& races_left() const { return races_left_; }

  /// Call once a frame. Finishes requests, which outlive the race that made them.
  void update() { requests_.update(); }

 private:
  bool autopilot_;
  Preferences& preferences_;
  LocalPlayers& players_;
  std::shared_ptr<ActiveRace> race_;
  std::optional<api::Match> seat_;
  std::set<std::string> races_left_;
  std::string last_online_id_;
  std::filesystem::path last_offline_replay_;
  RequestQueue requests_;
};

}  // namespace hairpin::shell
