#pragma once

// Moves the work of recording off the simulation thread, which only ever swaps buffers.

#include <atomic>
#include <functional>
#include <list>
#include <mutex>

#include "core/ai/field.hpp"
#include "core/replay/file_source.hpp"
#include "core/replay/recorder.hpp"
#include "services/race_instance/checkpoint.hpp"

namespace hairpin::race_instance {

struct RaceReport {
  std::vector<race::Result> results;
  std::vector<race::Standing> standings;  ///< By seat.
  std::vector<Tally> tallies;             ///< By seat.
  Bytes recording;
  std::vector<Departure> departures = {};  ///< By seat.
};

/// What has been recorded beyond some point, and the checkpoint at its end.
struct Progress {
  Bytes recording;    ///< Empty if there is nothing new.
  Bytes checkpoint;   ///< Empty if `recording` is.
  bool last = false;  ///< The race has been suspended here, to go on elsewhere.
};

/// One race's recording, between the thread that runs the race and those that compress and store
/// it.
class RaceRecorder {
 public:
  using Report = std::function<void(RaceReport)>;

  /// `report` is called once, by `work`, when the recording is complete.
  RaceRecorder(const race::Race& race, const ai::Field& field,
               const std::optional<Resumption>& resumed, Report report);

  /// Takes what `segment` has gathered. If the previous segment is still being compressed, this
  /// does nothing, and `segment` grows a little longer. Call it on the simulation thread.
  void offer(const race::Race& race, const ai::Field& field, replay::SegmentWriter& segment);

  /// Marks the recording as ready to hand over. Call it on the simulation thread, after the last
  /// `offer`.
  void suspend() { suspended_ = true; }

  /// Records a departure for the next checkpoint and the report. Call it on the simulation thread.
  void set_departure(int seat, Departure departure) { departures_.at(seat) = departure; }
  Departure departure(int seat) const { return departures_.at(seat); }
  /// Ends the recording. Call it once, on the simulation thread.
  void close(const race::Race& race, replay::SegmentWriter& segment);

  /// Stops the race, and reports nothing. Any thread may call it.
  void discard() { discarded_ = true; }
  bool discarded() const { return discarded_; }

  /// The recording's length so far, in bytes. Any thread may call this.
  std::size_t size() const { return size_; }

  /// Compresses what is waiting, and returns true once there will be nothing more. Call it on the
  /// compressing thread.
  bool work();

  /// Any thread may call this.
  Progress progress_since(std::size_t recorded_bytes) const;

 private:
  void append(const replay::RawSegment& segment);

  const Report report_;
  const replay::Precision precision_;
  std::atomic<bool> discarded_ = false;
  std::atomic<bool> suspended_ = false;
  std::atomic<std::size_t> size_ = 0;
  std::array<std::atomic<Departure>, race::max_racers> departures_{};

  mutable std::mutex mutex_;  ///< Guards the next three members.
  replay::ReplayWriter file_;
  Checkpoint checkpoint_;
  bool has_all_ = false;

  // Each flag hands the fields after it to `work`.
  std::atomic<bool> has_segment_ = false;
  replay::RawSegment segment_;
  Bytes drivers_;
  std::atomic<bool> closed_ = false;
  replay::RawSegment last_segment_;
  RaceReport ending_;
  std::optional<race::Settings> last_settings_;  ///< Set if players may have entered late.
};

/// Does the slow work of all an instance's recorders. Safe to share between threads.
class ReplayCompressor {
 public:
  std::shared_ptr<RaceRecorder> add(std::shared_ptr<RaceRecorder> recorder);

  /// Compresses what is waiting, and reports the races that have ended. Call it from one thread at
  /// a time.
  void work();

  std::size_t open_recorders() const;

 private:
  mutable std::mutex mutex_;
  std::list<std::shared_ptr<RaceRecorder>> recorders_;
};

}  // namespace hairpin::race_instance
