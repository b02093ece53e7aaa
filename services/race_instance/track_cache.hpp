#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <list>
#include <mutex>

#include "core/ai/field.hpp"
#include "platform/files.hpp"

namespace hairpin::race_instance {

/// The tracks raced lately, with the AI's guides to them. A long track takes many seconds to load,
/// so each is loaded on a thread of its own, and no call waits for that. Safe to share between
/// threads.
class TrackCache {
 public:
  /// Gives the package with a hash. It may block, and throw.
  using Fetch = std::function<std::string(const std::string&)>;
  /// It may be called after `prepare` has returned, so it must own what it reads.
  using SettingsFor = std::function<race::Settings(const track::Track&)>;

  struct Prepared {
    std::shared_ptr<const track::Track> track;
    race::Settings settings;
    ai::Guides guides;
  };

  /// Tracks that no race uses are dropped while all together take more than `most_bytes`.
  explicit TrackCache(Fetch fetch, std::size_t most_bytes = 128 * mebibyte)
      : fetch_(std::move(fetch)), most_bytes_(most_bytes) {}

  /// Returns nothing until all that the race needs has been loaded, so call it again. A load is
  /// charged to one of `addresses`, if there are any. It is put off while each of them has two
  /// loads under way, or has races on tracks that take half of `most_bytes`. Throws Refusal, once,
  /// if the last load of this track failed.
  std::optional<Prepared> prepare(const std::string& hash,
                                  const std::vector<std::string>& addresses,
                                  const SettingsFor& settings_for);

 private:
  using Clock = std::chrono::steady_clock;

  struct CachedTrack {
    Prepared prepared;
    std::string address;  ///< The address that its load was charged to.
    Clock::time_point used_at;

    bool is_in_use() const { return prepared.guides.front().use_count() > 1; }
  };

  struct Load {
    std::string hash;
    std::string address;
    std::future<Prepared> outcome;  ///< Not valid once its failure has been reported.
    Clock::time_point failed_at = {};
  };

  void collect_loads(const std::string& hash);
  void drop_unused();
  /// Estimates the memory of the entries that `counts` accepts, with each track counted once.
  std::size_t bytes_of(const std::function<bool(const CachedTrack&)>& counts) const;
  bool may_load(const std::string& address) const;
  void start_load(const std::string& hash, const std::vector<std::string>& addresses,
                  std::shared_ptr<const track::Track> track, SettingsFor settings_for);

  const Fetch fetch_;
  const std::size_t most_bytes_;
  std::mutex mutex_;
  std::list<CachedTrack> cached_;  ///< The most recently used first.
  std::list<Load> loads_;          ///< Last, since destroying one waits for its thread.
};

}  // namespace hairpin::race_instance
