#pragma once

#include "client/api/gateway.hpp"
#include "client/api/match.hpp"
#include "transport/http_client.hpp"

namespace hairpin::api {

/// What to queue for. Empty and zero fields take the server's defaults.
struct RaceWish {
  std::string track;
  std::string mode;
  int laps = 0;
  int grid = 0;
  std::string region;
  std::string car;
  std::string event = {};
  double minutes = 0;  ///< If set, it replaces the laps.
  bool quick = false;  ///< The next public race, whatever it is. Only the region then counts.
};

std::string join_message(const RaceWish& wish);

/// The wait to expect, in seconds, from a "queued" message.
double estimated_wait(const JsonView& queued);

/// A signed-in player's WebSocket, and their place in a queue. Destroying it gives the place up. If
/// the socket or the place is lost, as when a service restarts, it joins again by itself.
class QueueTicket {
 public:
  QueueTicket(const Gateway& gateway, std::string token);

  void join(const RaceWish& wish);

  /// The match, if it comes within `wait`. Throws Error if the server refuses, or is of a version
  /// that this client cannot race on.
  std::optional<Match> poll(std::chrono::milliseconds wait);

  /// The wait to expect, in seconds. Empty until the server has said.
  std::optional<double> estimate() const { return estimate_; }

 private:
  using Clock = std::chrono::steady_clock;

  std::optional<Match> read(const JsonView& message);
  void note_trouble(const std::string& what);

  Address gateway_;
  std::string token_;
  std::optional<transport::WebSocket> socket_;
  std::string join_message_;
  std::optional<double> estimate_;
  std::optional<Clock::time_point>
      troubled_since_;  ///< Cleared when the server confirms the place.
  Clock::time_point retry_at_;
};

}  // namespace hairpin::api
