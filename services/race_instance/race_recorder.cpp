#include "services/race_instance/race_recorder.hpp"

namespace hairpin::race_instance {
namespace {

/// Models and fighters are watched from so near that coarse motion would show.
replay::Precision precision_for(const race::Race& race) {
  return race.mode().is_close_quarters || race.body(0).settings().scale < 1
             ? replay::Precision::fine
             : replay::Precision::coarse;
}

}  // namespace

RaceRecorder::RaceRecorder(const race::Race& race, const ai::Field& field,
                           const std::optional<Resumption>& resumed, Report report)
    : report_(std::move(report)),
      precision_(precision_for(race)),
      file_(resumed ? replay::ReplayWriter(race.racer_count(), resumed->recording,
                                           resumed->checkpoint.checksum)
                    : replay::ReplayWriter(replay::Header{race.settings()})),
      checkpoint_(resumed ? resumed->checkpoint : Checkpoint()),
      segment_(race),
      drivers_(field.save()) {
  checkpoint_.tallies.resize(race.racer_count());
  checkpoint_.departures.resize(race.racer_count());
  std::ranges::copy(checkpoint_.departures, departures_.begin());
}

void RaceRecorder::offer(const race::Race& race, const ai::Field& field,
                         replay::SegmentWriter& segment) {
  if (!has_segment_) {
    segment.cut(race, segment_);
    field.save(drivers_);
    has_segment_ = true;
  }
}

void RaceRecorder::close(const race::Race& race, replay::SegmentWriter& segment) {
  segment.cut(race, last_segment_);
  ending_.results = race::results_of(race);
  for (int seat = 0; seat < race.racer_count(); ++seat) {
    ending_.standings.push_back(race.standing(seat));
  }
  if (race.against_the_clock()) {
    last_settings_ = race.settings();
  }
  closed_ = true;
}

bool RaceRecorder::work() {
  if (discarded_) {
    return true;
  }
  // Read first, so that a segment that was offered just before the end is not missed.
  const bool closed = closed_;
  const bool suspended = suspended_;
  std::unique_lock lock(mutex_);
  if (has_segment_) {
    append(segment_);
    checkpoint_.drivers = drivers_;
    has_segment_ = false;
  }
  has_all_ = suspended;
  if (closed) {
    append(last_segment_);
    ending_.tallies = checkpoint_.tallies;
    ending_.departures = checkpoint_.departures;
    if (last_settings_) {
      file_.rewrite_header(replay::Header{*last_settings_});
    }
    ending_.recording = file_.finish(ending_.results);
    lock.unlock();
    report_(std::move(ending_));
  }
  return closed || suspended;
}

void RaceRecorder::append(const replay::RawSegment& segment) {
  file_.append(segment, precision_);
  add_to_tallies(segment, checkpoint_.tallies);
  std::copy_n(departures_.begin(), checkpoint_.departures.size(), checkpoint_.departures.begin());
  checkpoint_.race = segment.state;
  checkpoint_.checksum = file_.checksum();
  size_ = file_.file().size();
}

Progress RaceRecorder::progress_since(std::size_t recorded_bytes) const {
  const std::lock_guard lock(mutex_);
  if (recorded_bytes >= file_.file().size()) {
    return {{}, {}, has_all_};
  }
  return {file_.file().substr(recorded_bytes), to_bytes(checkpoint_), has_all_};
}

std::shared_ptr<RaceRecorder> ReplayCompressor::add(std::shared_ptr<RaceRecorder> recorder) {
  const std::lock_guard lock(mutex_);
  return recorders_.emplace_back(std::move(recorder));
}

void ReplayCompressor::work() {
  std::unique_lock lock(mutex_);
  for (auto recorder = recorders_.begin(); recorder != recorders_.end();) {
    lock.unlock();
    const bool done = (*recorder)->work();
    lock.lock();
    recorder = done ? recorders_.erase(recorder) : std::next(recorder);
  }
}

std::size_t ReplayCompressor::open_recorders() const {
  const std::lock_guard lock(mutex_);
  return recorders_.size();
}

}  // namespace hairpin::race_instance
