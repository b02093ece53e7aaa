#pragma once

#include "client/session/gateway.hpp"
#include "client/session/http_client.hpp"
#include "client/session/match.hpp"

namespace hairpin::session {

/// What to queue for. Empty and zero fields take the server's defaults.
struct RaceWish {
  std::string track;
  std::string mode;
  int laps = 0;
  int grid = 0;
  std::string region;
  std::string car;
};

std::string join_message(const RaceWish& wish);

/// In seconds, from a "queued" message.
double estimated_wait(const JsonView& queued);

/// A signed-in player's WebSocket, and their place in a queue. Destroying it gives the place up.
class QueueTicket {
 public:
  QueueTicket(const Gateway& gateway, const std::string& token);

  void join(const RaceWish& wish);

  /// The match, if it comes within `wait`. Throws Error if the server refuses, or is of a version
  /// that this client cannot race on.
  std::optional<Match> poll(std::chrono::milliseconds wait);

  /// In seconds; empty until the server has said.
  std::optional<double> estimate() const { return estimate_; }

 private:
  std::optional<double> estimate_;
  std::string gateway_host_;
  WebSocket socket_;
};

}  // namespace hairpin::session
