#pragma once

#include <map>
#include <mutex>

#include "services/gateway/backends.hpp"

namespace hairpin::gateway {

/// Keeps every socket of this gateway up to date with the lobby. It follows the lobby's list of who
/// has news, so an idle socket costs only one look every few seconds. That look is also what keeps
/// its player in their group, and what makes up for any news that was lost.
class ViewWatcher {
 public:
  /// Returns false if it is busy, and wants to be shown again.
  using Show = std::function<bool(const v1::View&)>;

  explicit ViewWatcher(const Backends& backends) : backends_(backends) {}

  /// Until `show` is destroyed.
  void watch(const v1::Session& session, std::weak_ptr<const Show> show);

  /// From one thread.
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
