#include "client/netcode/replayed_sprints.hpp"

namespace hairpin::netcode {
namespace {

/// A forged file may hold any number.
int within_a_session(double ms) {
  return static_cast<int>(std::lround(std::clamp(ms, 0.0, 2000.0 * race::longest_session_seconds)));
}

}  // namespace

void ReplayedSprints::note(const RaceView& view, int tick,
                           std::span<const race::RaceEvent> events) {
  if (metres_ == 0) {
    return;
  }
  racers_.resize(view.racers.size());
  for (; events_seen_ < events.size() && events[events_seen_].tick <= tick; ++events_seen_) {
    take_in(events[events_seen_]);
  }
  for (std::size_t racer = 0; racer < racers_.size(); ++racer) {
    auto& [present, path, ended] = racers_[racer];
    if (!present) {
      continue;
    }
    path.mark(course_, *view.racers[racer].body, present->gates_passed,
              view.seconds - present->start_ms / 1000.0);
    if (const auto seconds = path.seconds_at(metres_)) {
      present->end_ms = present->start_ms + within_a_session(*seconds * 1000);
      ended.push_back(*present);
      present.reset();
    }
    path.marks.erase(path.marks.begin(), path.marks.end() - 1);  // The next step needs only this.
  }
}

void ReplayedSprints::take_in(const race::RaceEvent& event) {
  Sprinter& racer = racers_.at(event.racer);
  if (event.kind == race::EventKind::lap_start) {
    racer.present = Sprint{within_a_session(event.value)};
    racer.path = {};
  } else if (event.kind == race::EventKind::reset) {
    racer.present.reset();
  } else if (racer.present && event.kind == race::EventKind::gate) {
    ++racer.present->gates_passed;
  } else if (racer.present && event.kind == race::EventKind::gate_missed) {
    racer.present->penalty_ms = within_a_session(1.0 * racer.present->penalty_ms + event.value);
  }
}

void ReplayedSprints::apply(RaceView& view) const {
  constexpr int error_ms = 20;  // of a time that is read from positions
  for (std::size_t racer = 0; racer < racers_.size(); ++racer) {
    const std::vector<Sprint>& ended = racers_[racer].ended;
    const auto next =
        std::ranges::upper_bound(ended, within_a_session(view.seconds * 1000), {}, &Sprint::end_ms);
    if (next == ended.begin()) {
      continue;
    }
    const Sprint& last = *(next - 1);
    race::Standing& standing = view.racers[racer].standing;
    const int time_ms = last.end_ms - last.start_ms + last.penalty_ms;
    // The replay has the referee's own time only for a racer's best.
    const bool is_best =
        standing.best_lap_ms >= time_ms - error_ms && standing.best_lap_ms <= time_ms + error_ms;
    standing.last_lap_ms = is_best ? standing.best_lap_ms : time_ms;
    if (standing.timing && standing.lap_start_ms == last.start_ms) {
      standing.timing = false;
      standing.restart_ticks = 1;
    }
  }
}

}  // namespace hairpin::netcode
