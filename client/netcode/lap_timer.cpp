#include "client/netcode/lap_timer.hpp"

namespace hairpin::netcode {

LapTimer::LapTimer(const track::Track& track, const race::Settings& settings)
    : course_{track.road, track.event(settings.event)},
      is_time_trial_(is_time_trial(settings)),
      length_(settings.session.sprint_metres > 0 ? settings.session.sprint_metres
                                                 : double{course_.event.gates.back()}) {}

void LapTimer::note(const RaceView& view) {
  constexpr double longest_blink = 5;  // s. A replay that jumps further has skipped a stretch.
  constexpr double furthest_correction = 0.5;  // s by which an online race's clock may go back
  if (view.phase == wire::Phase::waiting || view.seconds < 0) {
    return;
  }
  if (std::exchange(seat_, view.seat) != view.seat) {
    present_.reset();
    last_ = session_best_ = nullptr;
  }
  const double step = view.seconds - std::exchange(noted_at_, view.seconds);
  if (step < -furthest_correction || step > longest_blink) {
    present_.reset();
    last_ = nullptr;
  }

  const race::Standing& standing = view.own().standing;
  const bool is_timed = standing.timing && !standing.out();
  if (present_ && (!is_timed || standing.lap_start_ms != present_->start_ms)) {
    end_lap(view);
  }
  keep_last_lap_if_best(standing);
  const double into = view.seconds - standing.lap_start_ms / 1000.0;
  if (!present_ && is_timed && into < longest_blink) {
    present_ = LapUnderWay{standing.lap_start_ms, standing.laps};
  }
  if (present_ && (present_->lap.marks.empty() ||
                   into >= present_->lap.marks.back().seconds + RecordedLap::mark_interval)) {
    present_->lap.mark(course_, *view.own().body, standing.progress.gates_passed, into);
  }
}

void LapTimer::end_lap(const RaceView& view) {
  const race::Standing& standing = view.own().standing;
  LapUnderWay ended = std::move(*present_);
  present_.reset();
  // A sprint counts no lap, but is followed by the wait for the next run.
  if (standing.laps == ended.laps_before && standing.restart_ticks == 0) {
    return;
  }
  ended.lap.mark(course_, *view.own().body, course_.gates_per_lap(),
                 view.seconds - ended.start_ms / 1000.0);
  ended.lap.time_ms = standing.last_lap_ms;
  last_splits_ = {sectors_of(&ended.lap), sectors_of(rival(view))};
  if (const RecordedLap* other = rival(view)) {
    last_splits_.delta = (ended.lap.time_ms - other->time_ms) / 1000.0;
  }
  last_ended_at_ = view.seconds;
  last_ = std::make_shared<const RecordedLap>(std::move(ended.lap));
}

/// Only the referee knows whether a lap was clean, so this goes by the times that it has kept.
void LapTimer::keep_last_lap_if_best(const race::Standing& standing) {
  const auto keep = [&](LapPointer& best, int kept_ms) {
    if (last_ && last_->time_ms == kept_ms && (!best || kept_ms < best->time_ms)) {
      best = last_;
    }
  };
  keep(session_best_, standing.best_lap_ms);
  for (std::size_t conditions = 0; conditions < bests.size(); ++conditions) {
    keep(bests.at(conditions), standing.ranked_laps.at(conditions).time_ms);
  }
}

void LapTimer::take_better(const BestLaps& laps) {
  for (std::size_t conditions = 0; conditions < bests.size(); ++conditions) {
    const LapPointer& lap = laps.at(conditions);
    if (LapPointer& kept = bests.at(conditions); lap && (!kept || lap->time_ms < kept->time_ms)) {
      kept = lap;
    }
  }
}

const RecordedLap* LapTimer::best(const RaceView& view) const {
  const auto conditions = view.wetness > 0 ? race::Conditions::wet : race::Conditions::dry;
  const LapPointer& kept = bests.at(static_cast<std::size_t>(conditions));
  return is_time_trial_ && kept ? kept.get() : session_best_.get();
}

SectorTimes LapTimer::sectors_of(const RecordedLap* lap) const {
  SectorTimes times;
  for (int sector = 0; lap != nullptr && sector < Timing::sectors; ++sector) {
    const auto from = lap->seconds_at(length_ * sector / Timing::sectors);
    auto to = lap->seconds_at(length_ * (sector + 1) / Timing::sectors);
    if (sector + 1 == Timing::sectors) {
      to = lap->time_ms > 0 ? std::optional(lap->time_ms / 1000.0) : std::nullopt;
    }
    if (from && to) {
      times.at(sector) = *to - *from;
    }
  }
  return times;
}

Splits LapTimer::splits(const RaceView& view) const {
  if (last_ &&
      (view.own().standing.out() || view.seconds < last_ended_at_ + Splits::lingering_seconds)) {
    return last_splits_;
  }
  const RecordedLap* other = rival(view);
  Splits splits{sectors_of(present_ ? &present_->lap : nullptr), sectors_of(other)};
  if (present_ && other != nullptr && present_->lap.marks.back().metres > 0) {
    const LapMark& latest = present_->lap.marks.back();
    if (const auto theirs = other->seconds_at(latest.metres)) {
      splits.delta = latest.seconds + view.own().standing.penalty_ms / 1000.0 - *theirs;
    }
  }
  return splits;
}

}  // namespace hairpin::netcode
