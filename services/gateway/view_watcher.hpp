#pragma once

#include <map>
#include <mutex>

#include "services/gateway/backends.hpp"

namespace hairpin::gateway {

/// Keeps every socket of this gateway up to date with the lobby. It follows the lobby's list of
/// changed players, and also refreshes each socket every few seconds. That refresh keeps the player
/// in their group, and makes up for any change that was missed.
class ViewWatcher {
 public:
  /// Shows a view to a socket. Returns false if the socket is busy, and wants the view again later.
  using Show = std::function<bool(const v1::View&)>;

  explicit ViewWatcher(const Backends& backends) : backends_(backends) {}

  /// Watches the session until `show` is destroyed.
  void watch(const v1::Session& session, std::weak_ptr<const Show> show);

  /// Call this from one thread only.
  void poll();

 private:
  using Clock = std::chrono::steady_clock;

  struct Viewer {
    v1::Session session;
    std::weak_ptr<const Show> show;
    Clock::time_point due_at;
  };

  void refresh(const std::vector<Viewer*>& viewers);

  const Backends& backends_;
  std::mutex mutex_;
  std::vector<Viewer> arrivals_;                ///< Under the mutex. Only `poll` touches the rest.
  std::multimap<std::string, Viewer> viewers_;  ///< By player id.
  std::string cursor_;
};

}  // namespace hairpin::gateway
