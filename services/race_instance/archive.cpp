#include "services/race_instance/archive.hpp"

namespace hairpin::race_instance {

Archive::Archive(const rules::Race& race, Report report)
    : settings_(race.settings()),
      report_(std::move(report)),
      tallies_(race.racer_count()),
      segment_(race) {}

void Archive::offer(const rules::Race& race, replay::SegmentWriter& segment) {
  if (!has_segment_) {
    segment.cut(race, segment_);
    has_segment_ = true;
  }
}

void Archive::close(const rules::Race& race, replay::SegmentWriter& segment) {
  segment.cut(race, last_segment_);
  ending_.results = rules::results_of(race);
  for (int seat = 0; seat < race.racer_count(); ++seat) {
    ending_.standings.push_back(race.standing(seat));
  }
  closed_ = true;
}

bool Archive::work() {
  if (!file_) {
    file_.emplace(settings_);
  }
  // Read first, so that a segment that was offered just before the close is not missed.
  const bool closed = closed_;
  if (has_segment_) {
    append(segment_);
    has_segment_ = false;
  }
  if (closed) {
    append(last_segment_);
    ending_.tallies = std::move(tallies_);
    ending_.recording = std::move(*file_).finish(ending_.results);
    report_(std::move(ending_));
  }
  return closed || discarded_;
}

void Archive::append(const replay::RawSegment& segment) {
  file_->append(segment);
  add_to_tallies(segment, tallies_);
}

std::shared_ptr<Archive> Archivist::open(const rules::Race& race, Archive::Report report) {
  auto archive = std::make_shared<Archive>(race, std::move(report));
  const std::lock_guard lock(mutex_);
  return archives_.emplace_back(std::move(archive));
}

void Archivist::work() {
  std::unique_lock lock(mutex_);
  for (auto archive = archives_.begin(); archive != archives_.end();) {
    lock.unlock();
    const bool done = (*archive)->work();
    lock.lock();
    archive = done ? archives_.erase(archive) : std::next(archive);
  }
}

std::size_t Archivist::open_archives() const {
  const std::lock_guard lock(mutex_);
  return archives_.size();
}

}  // namespace hairpin::race_instance
