#pragma once

#include <algorithm>
#include <list>
#include <memory>
#include <mutex>
#include <string>

namespace hairpin::leaderboard {

/// Keeps the most recently used values, up to a limit on the sum of their `bytes()`. The newest is
/// kept even if it is over the limit. Safe to share between threads.
template <class Value>
class LruCache {
 public:
  explicit LruCache(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  /// Returns the cached value, or calls `make`. Values are made one at a time, so callers who ask
  /// for the same key at once make it only once.
  std::shared_ptr<const Value> get(const std::string& key, auto make) {
    if (auto kept = find(key)) {
      return kept;
    }
    const std::lock_guard making(making_mutex_);
    if (auto kept = find(key)) {
      return kept;
    }
    auto made = std::make_shared<const Value>(make());
    const std::lock_guard lock(mutex_);
    entries_.push_front({key, made});
    for (bytes_ += made->bytes(); bytes_ > most_bytes_ && entries_.size() > 1;) {
      bytes_ -= entries_.back().value->bytes();
      entries_.pop_back();
    }
    return made;
  }

 private:
  struct Entry {
    std::string key;
    std::shared_ptr<const Value> value;
  };

  std::shared_ptr<const Value> find(const std::string& key) {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    if (found == entries_.end()) {
      return nullptr;
    }
    entries_.splice(entries_.begin(), entries_, found);
    return found->value;
  }

  const std::size_t most_bytes_;
  std::mutex making_mutex_;
  std::mutex mutex_;          ///< Guards the next two members.
  std::list<Entry> entries_;  ///< The last used first.
  std::size_t bytes_ = 0;
};

}  // namespace hairpin::leaderboard
