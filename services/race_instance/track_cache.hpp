#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <list>
#include <mutex>

#include "core/ai/field.hpp"

namespace hairpin::race_instance {

/// The tracks raced lately, with the AI's guides to them. A long track takes many seconds to load,
/// so each is loaded on a thread of its own, and no call waits for that. Safe to share between
/// threads.
class TrackCache {
 public:
  /// Gives the package with a hash. It may block, and throw.
  using Fetch = std::function<std::string(const std::string&)>;
  /// It may be called after `prepare` has returned, so it must own what it reads.
  using SettingsFor = std::function<rules::RaceSettings(const track::Track&)>;

  struct Prepared {
    std::shared_ptr<const track::Track> track;
    rules::RaceSettings settings;
    ai::Guides guides;
  };

  explicit TrackCache(Fetch fetch) : fetch_(std::move(fetch)) {}

  /// Empty until all that the race needs has been loaded: ask again. One `address` has only a
  /// couple of loads under way at a time, unless it is empty. Throws Refusal, once, if the last
  /// load of this track failed.
  std::optional<Prepared> prepare(const std::string& hash, const std::string& address,
                                  const SettingsFor& settings_for);

 private:
  using Clock = std::chrono::steady_clock;

  struct Load {
    std::string hash;
    std::string address;
    std::future<Prepared> outcome;  ///< Not valid once its failure has been reported.
    Clock::time_point failed_at = {};
  };

  void collect_loads(const std::string& hash);
  void keep(Prepared loaded);
  void start_load(const std::string& hash, const std::string& address,
                  std::shared_ptr<const track::Track> track, SettingsFor settings_for);

  const Fetch fetch_;
  std::mutex mutex_;
  std::list<Prepared> kept_;  ///< The most recently used first.
  std::list<Load> loads_;     ///< Last, since destroying one waits for its thread.
};

}  // namespace hairpin::race_instance
