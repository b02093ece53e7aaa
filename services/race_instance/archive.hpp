#pragma once

// Takes replays off the simulation thread, which only ever swaps buffers.

#include <atomic>
#include <functional>
#include <list>
#include <mutex>

#include "core/replay/recorder.hpp"
#include "services/race_instance/tally.hpp"

namespace hairpin::race_instance {

struct RaceReport {
  std::vector<rules::Result> results;
  std::vector<rules::Standing> standings;  ///< By seat.
  std::vector<Tally> tallies;              ///< By seat.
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

  /// On the simulation thread, in place of `close`. Nothing is reported.
  void discard() { discarded_ = true; }

  /// On the other thread. True once it has nothing more to do.
  bool work();

 private:
  void append(const replay::RawSegment& segment);

  const rules::RaceSettings settings_;
  const Report report_;
  std::optional<replay::ReplayWriter> file_;
  std::vector<Tally> tallies_;
  std::atomic<bool> discarded_ = false;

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
