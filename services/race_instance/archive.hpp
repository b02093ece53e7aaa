#pragma once

// Takes replays off the simulation thread, which only ever swaps buffers.

#include <atomic>
#include <functional>
#include <list>
#include <mutex>

#include "core/replay/recorder.hpp"

namespace hairpin::race_instance {

struct RaceReport {
  std::vector<rules::Result> results;
  std::vector<rules::Standing> standings;  ///< By seat.
  Bytes recording;
};

/// One race's recording, between the thread that runs the race and the one that compresses it.
class Archive {
 public:
  using Report = std::function<void(RaceReport)>;

  /// `report` is called once, by `work`, when the recording is complete.
  Archive(const rules::Race& race, Report report);

  /// On the simulation thread. Takes what `segment` has gathered, unless the last is still in hand;
  /// then it only grows a little longer.
  void offer(const rules::Race& race, replay::SegmentWriter& segment);

  /// On the simulation thread, once, at the flag.
  void close(const rules::Race& race, replay::SegmentWriter& segment);

  /// On the other thread. True once it has reported.
  bool work();

 private:
  const rules::RaceSettings settings_;
  const Report report_;
  std::optional<replay::ReplayWriter> file_;

  // Each flag hands the fields after it to `work`.
  std::atomic<bool> has_segment_ = false;
  replay::RawSegment segment_;
  std::atomic<bool> closed_ = false;
  replay::RawSegment last_segment_;
  RaceReport ending_;
};

/// The archives of all an instance's races. Safe to share between threads.
class Archivist {
 public:
  std::shared_ptr<Archive> open(const rules::Race& race, Archive::Report report);

  /// Compresses what is waiting, and reports the races that have ended. From one thread at a time.
  void work();

  std::size_t open_archives() const;

 private:
  mutable std::mutex mutex_;
  std::list<std::shared_ptr<Archive>> archives_;
};

}  // namespace hairpin::race_instance
