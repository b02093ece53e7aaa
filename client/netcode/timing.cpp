#include "client/netcode/timing.hpp"

namespace hairpin::netcode {

void ProgressLog::note(double travelled, double seconds) {
  constexpr double spacing = 5;  // m
  if (!marks_.empty() && travelled <= marks_.back().travelled) {
    return;
  }
  // The last mark is always the latest sighting.
  if (marks_.size() > 1 &&
      marks_.back().travelled < marks_[marks_.size() - 2].travelled + spacing) {
    marks_.pop_back();
  }
  marks_.push_back({travelled, seconds});
}

std::optional<double> ProgressLog::seconds_at(double travelled) const {
  const auto next = std::ranges::lower_bound(marks_, travelled, {}, &Mark::travelled);
  if (next == marks_.begin() || next == marks_.end()) {
    return std::nullopt;
  }
  const Mark& last = *(next - 1);
  return std::lerp(last.seconds, next->seconds,
                   (travelled - last.travelled) / (next->travelled - last.travelled));
}

std::optional<double> ProgressLog::travelled_at(double seconds) const {
  const auto next = std::ranges::lower_bound(marks_, seconds, {}, &Mark::seconds);
  return marks_.empty() ? std::nullopt
                        : std::optional((next == marks_.end() ? marks_.back() : *next).travelled);
}

double Timing::near(double guess, const RacerView& racer) const {
  const auto place = course_.road.locate(racer.state().pose.position);
  return place ? guess + course_.road.gap(course_.road_distance(guess), place->distance) : guess;
}

/// Only a racer's own client is told its checkpoints, so each is taken to be on the leg that it was
/// last seen on, until it comes to the end of that.
double Timing::across_country(const RaceView& view, int racer) const {
  const track::Event& event = course_.event;
  const double seen = logs_[racer].travelled_at(view.seconds).value_or(0);
  const auto leg = std::ranges::upper_bound(event.gates, seen) - event.gates.begin();
  if (leg >= std::ssize(event.checkpoints)) {
    return event.gates.back();
  }
  const track::Checkpoint& next = event.checkpoints[leg];
  const Vec2 apart = Vec2(view.racers[racer].state().pose.position - next.position);
  const bool is_there = glm::length(apart) < 3 * next.radius && glm::dot(apart, next.forward) > 0;
  return event.gates[leg] - (is_there ? 0 : glm::length(apart));
}

double Timing::travelled(const RaceView& view, int racer) const {
  if (course_.road.empty()) {
    return across_country(view, racer);
  }
  // At first sight, a racer is taken to be within half a lap of the one that is followed.
  return near(
      logs_[racer].travelled_at(view.seconds).value_or(view.own().standing.progress.travelled),
      view.racers[racer]);
}

void Timing::note(const RaceView& view) {
  constexpr double longest_blink = 5;  // s. After more, laps may have been missed.
  if (view.phase != wire::Phase::running || view.seconds < 0 || view.seconds <= noted_at_) {
    return;
  }
  if (view.seconds > noted_at_.value_or(0) + longest_blink) {
    std::ranges::fill(logs_, ProgressLog());
  }
  noted_at_ = view.seconds;
  for (int racer = 0; racer < std::ssize(logs_); ++racer) {
    logs_[racer].note(travelled(view, racer), view.seconds);
  }
}

std::optional<double> Timing::gap(const RaceView& view, int ahead, int behind) const {
  const auto then = logs_[ahead].seconds_at(travelled(view, behind));
  return then && *then <= view.seconds ? std::optional(view.seconds - *then) : std::nullopt;
}

/// The first lap's clock starts at the green light, and not at the line.
std::optional<double> Timing::seconds_into(LapTrace lap, double metres) const {
  const double line = lap.lap * lap_length();
  const auto began = lap.lap == 0 ? 0.0 : lap.log->seconds_at(line);
  const auto then = metres == 0 ? began : lap.log->seconds_at(line + metres);
  return began && then ? std::optional(*then - *began) : std::nullopt;
}

std::optional<double> Timing::sector_seconds(const RaceView& view, LapTrace lap, int sector) const {
  const double end = lap_length() * (sector + 1) / sectors;
  const auto from = seconds_into(lap, lap_length() * sector / sectors);
  const auto to = seconds_into(lap, end);
  // A replay's log holds its future too.
  const bool to_come = lap.log == &logs_[view.seat] &&
                       lap.log->seconds_at(lap.lap * lap_length() + end) > view.seconds;
  return from && to && !to_come ? std::optional(*to - *from) : std::nullopt;
}

LapTrace Timing::present_lap(const RaceView& view) const {
  return {&logs_[view.seat], course_.laps_done(view.own().standing.progress)};
}

std::optional<LapTrace> Timing::best_lap(const RaceView& view) const {
  std::optional<LapTrace> best;
  double least = 0;
  for (LapTrace lap = present_lap(view); lap.lap-- > 0;) {
    const auto seconds = seconds_into(lap, lap_length());
    if (seconds && (!best || *seconds < least)) {
      best = lap;
      least = *seconds;
    }
  }
  return best;
}

std::optional<double> Timing::delta(const RaceView& view, LapTrace other) const {
  const double metres = travelled(view, view.seat) - present_lap(view).lap * lap_length();
  const auto theirs =
      metres > 0 && metres <= lap_length() ? seconds_into(other, metres) : std::nullopt;
  return theirs ? std::optional(view.seconds - view.own().standing.lap_start_ms / 1000.0 - *theirs)
                : std::nullopt;
}

Splits Timing::splits(const RaceView& view) const {
  const race::Standing& standing = view.own().standing;
  const std::optional<LapTrace> best = best_lap(view);
  LapTrace lap = present_lap(view);
  if (lap.lap > 0 && (standing.finished() ||
                      view.seconds < standing.lap_start_ms / 1000.0 + Splits::lingering_seconds)) {
    --lap.lap;
  }
  Splits splits{.delta = best && !standing.out() ? delta(view, *best) : std::nullopt};
  for (int sector = 0; sector < sectors; ++sector) {
    splits.own.at(sector) = sector_seconds(view, lap, sector);
    if (best && best->lap != lap.lap) {
      splits.rival.at(sector) = sector_seconds(view, *best, sector);
    }
  }
  return splits;
}

}  // namespace hairpin::netcode
