#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "client/session/match.hpp"
#include "core/rules/results.hpp"

namespace hairpin::session {

struct TrackListing {
  std::string name;
  std::string title;
  std::string hash;
};

struct BoardRow {
  int rank = 0;
  std::string name;
  double seconds = 0;
  bool assists = false;
  std::string set_at;
};

struct RunningRace {
  std::string id;
  std::string track;
  bool own = false;  ///< The player has a car in it that is still racing.
};

/// A server's HTTP API. Calls block, and throw Error with the server's own message if it refuses.
class Gateway {
 public:
  explicit Gateway(Address address) : address_(std::move(address)) {}

  const Address& address() const { return address_; }

  /// Throws Error, saying which side to update, if this game cannot race there.
  void check_compatible() const;

  /// Makes a new guest, and returns their token.
  std::string sign_in(const std::string& name, bool bot) const;
  bool knows_token(const std::string& token) const;

  std::vector<TrackListing> tracks() const;
  std::string track_package(const std::string& hash) const;
  std::vector<BoardRow> board(const std::string& track, int limit) const;

  /// The player's own first.
  std::vector<RunningRace> running_races(const std::string& token) const;
  /// Back into the player's own car if it is still racing, and else to watch. Empty if the race is
  /// not running.
  std::optional<Match> join_race(const std::string& race_id, const std::string& token) const;

  /// Waits for a race that has ended to be stored. Throws Error after a minute, or when stopped.
  std::vector<rules::Result> await_results(const std::string& race_id,
                                           const std::stop_token& stop = {}) const;
  std::string race_url(const std::string& race_id) const;

 private:
  Address address_;
};

}  // namespace hairpin::session
