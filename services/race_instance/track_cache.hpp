#pragma once

#include <list>
#include <mutex>

#include <hairpin/v1/leaderboard.grpc.pb.h>

#include "core/ai/field.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::race_instance {

/// The tracks raced lately, fetched from the leaderboard by hash, with the AI's guides to them.
/// Safe to share between threads; it blocks while it loads.
class TrackCache {
 public:
  explicit TrackCache(const services::RpcClient<v1::Leaderboard>& leaderboard)
      : leaderboard_(leaderboard) {}

  std::shared_ptr<const track::Track> track(const std::string& hash);
  ai::Guides guides(const rules::RaceSettings& settings);

 private:
  struct GuideSet {
    std::vector<sim::CarFile> cars;
    rules::Weather weather;
    std::string event;
    ai::Guides guides;
  };

  struct Entry {
    std::shared_ptr<const track::Track> track;
    std::vector<GuideSet> guide_sets;  ///< The newest last.
  };

  Entry& entry(const std::string& hash);

  const services::RpcClient<v1::Leaderboard>& leaderboard_;
  std::mutex mutex_;
  std::list<Entry> entries_;  ///< The most recently used first.
};

}  // namespace hairpin::race_instance
