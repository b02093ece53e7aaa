#pragma once

// Turns requests into entries of the audit log. The router calls it around every route, so a route
// has nothing to do.

#include <deque>
#include <mutex>

#include "services/common/worker.hpp"
#include "services/gateway/call.hpp"

namespace hairpin::gateway {

/// What the log keeps of a request, as a JSON object: the values in its path and its body, with
/// long ones cut short. It hides each value whose key names a secret, and each word that could be a
/// URL or a token, since it cannot know what a future route will take.
std::string audit_details(const std::map<std::string, std::string>& path, std::string_view body);

/// Safe to share between threads. No call throws because the lobby is away.
class Audit {
 public:
  explicit Audit(const Backends& backends);

  /// Call it before the route runs, while the player that it names still has that name.
  v1::AuditEntry begin_act(const Route& route, const Call& call) const;

  /// If the lobby cannot take the act, it is sent again until it can.
  void end_act(v1::AuditEntry entry, const services::HttpResponse& response);

  /// Keeps no text that was sent, since people type passwords into the wrong field.
  void note_failed_sign_in(const Route& route, const Call& call, std::string_view outcome) const;

 private:
  v1::Player named_player(const Call& call) const;
  bool send(const v1::RecordAuditRequest& record) const;
  void send_unsent();

  const Backends& backends_;
  std::mutex mutex_;
  std::deque<v1::RecordAuditRequest> unsent_;
  services::Worker worker_;  ///< Last, so that it stops first.
};

}  // namespace hairpin::gateway
