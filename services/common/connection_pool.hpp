#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace hairpin::services {

/// Idle connections to one store, shared between threads. A connection that fails is not given
/// back.
template <class Connection>
class ConnectionPool {
 public:
  explicit ConnectionPool(std::size_t most_idle = 8) : most_idle_(most_idle) {}

  /// Returns null if no connection is idle.
  std::unique_ptr<Connection> take() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) {
      return nullptr;
    }
    std::unique_ptr<Connection> connection = std::move(idle_.back());
    idle_.pop_back();
    return connection;
  }

  void give_back(std::unique_ptr<Connection> connection) {
    const std::lock_guard lock(mutex_);
    if (idle_.size() < most_idle_) {
      idle_.push_back(std::move(connection));
    }
  }

  /// Call this when a connection has failed. The idle ones lead to the same server, and each would
  /// cost a timeout.
  void close_idle() {
    const std::lock_guard lock(mutex_);
    idle_.clear();
  }

 private:
  std::size_t most_idle_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Connection>> idle_;
};

}  // namespace hairpin::services
