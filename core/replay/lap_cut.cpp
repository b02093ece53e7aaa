#include "core/replay/lap_cut.hpp"

#include "core/replay/recorder.hpp"

namespace hairpin::replay {
namespace {

/// A ghost goes on past its line, so that it does not stop in plain sight.
constexpr int run_on_seconds = 3;
constexpr int frames_a_segment = 100;

/// Where a lap is in its race.
struct LapSpan {
  int racer = 0;
  int time_ms = 0;
  int score = 0;
  std::int64_t after_tick = -1;  ///< Events up to this tick belong to what came before it.
  std::int64_t end_tick = 0;
  double delay = 0;  ///< Ticks from the green light to its start, which falls between two.
};

std::optional<race::Result> finished_for_a_score(const Replay& replay, int racer) {
  if (!replay.results || replay.settings.goal != track::Goal::score) {
    return std::nullopt;
  }
  const auto result = std::ranges::find(*replay.results, racer, &race::Result::racer);
  return result != replay.results->end() && result->finished ? std::optional(*result)
                                                             : std::nullopt;
}

std::optional<LapSpan> find_span(const Replay& replay, int racer, int number) {
  const std::vector<LapEnd>& laps = replay.index.laps.at(racer);
  const std::optional<race::Result> scored = finished_for_a_score(replay, racer);
  LapSpan span{.racer = racer, .score = scored ? scored->score : 0};
  if (number == 1 && laps.empty() && scored) {
    span.time_ms = scored->total_ms;
    span.end_tick = max_tick;
    return span;
  }
  if (number < 1 || number > std::ssize(laps)) {
    return std::nullopt;
  }
  span.delay = laps[number - 1].start_ms / 1000.0 * replay.ticks_per_second;
  span.after_tick = number == 1 ? -1 : laps[number - 2].tick;
  if (span.delay > 0) {
    span.after_tick = std::max<std::int64_t>(
        span.after_tick, replay.green_tick + std::llround(std::ceil(span.delay)));
  }
  if (span.delay < 0 || span.delay > max_tick) {
    throw Error("{} is damaged: its laps are longer than any race.", replay.source);
  }
  span.time_ms = laps[number - 1].time_ms;
  span.end_tick = laps[number - 1].tick;
  return span;
}

/// The racer's part of the lap, moved in time to begin at the green light, to the nearest tick.
Motion motion_alone(const Replay& replay, const LapSpan& span) {
  const int shift = static_cast<int>(std::lround(span.delay));
  const std::int64_t last_tick =
      span.end_tick + std::int64_t{run_on_seconds} * replay.ticks_per_second;
  const auto is_shown = [&](int tick) { return tick >= shift && tick <= last_tick; };
  const int first_fact = span.racer * race::facts_a_racer;
  Motion alone;
  replay.for_each_motion(shift, last_tick, [&](const Motion& motion) {
    for (const Frame& frame : motion.frames) {
      if (is_shown(frame.tick)) {
        Sample sample = frame.racers[span.racer];
        sample.lap = sample.place = 1;
        sample.finished = frame.tick >= span.end_tick;
        alone.frames.push_back({frame.tick - shift, {sample}});
      }
    }
    for (const race::RaceEvent& event : motion.events) {
      if (event.racer == span.racer && is_shown(event.tick) && event.tick > span.after_tick &&
          event.tick <= span.end_tick && event.kind != race::EventKind::lap_start) {
        const int value = event.kind == race::EventKind::finish ? span.time_ms : event.value;
        alone.events.push_back({event.tick - shift, event.kind, 0, value});
      }
    }
    for (const auto& [tick, to] : motion.changes) {
      if (is_shown(tick) && to.number >= first_fact &&
          to.number < first_fact + race::facts_a_racer) {
        alone.changes.push_back({tick - shift, {to.number - first_fact, to.fact}});
      }
    }
  });
  return alone;
}

/// Moves each position along its path, by a share of a frame that may be negative. Half a tick is
/// 8 ms, which would show in the gap to the ghost.
void advance_positions(std::vector<Frame>& frames, double share) {
  glm::dvec3 step{0};
  for (std::size_t i = 0; i < frames.size(); ++i) {
    glm::dvec3& position = frames[i].racers.front().position;
    if (i + 1 < frames.size()) {
      step = frames[i + 1].racers.front().position - position;
    }
    position += share * step;
  }
}

Header header_alone(const Replay& replay, int racer) {
  Header header = static_cast<const Header&>(replay);
  race::Entrant entrant = replay.settings.entrants[racer];
  header.settings.cars = {replay.settings.cars[entrant.car]};
  header.settings.laps = 1;
  header.settings.session = {};
  header.settings.entrants.clear();
  header.settings.grid.clear();
  entrant.name.clear();
  entrant.car = 0;
  header.settings.enter(std::move(entrant));
  return header;
}

/// Events and changes stand apart from the frames, so the first segment takes them all.
void append_in_segments(const Motion& motion, ReplayWriter& writer) {
  Segment segment{.motion = {{}, motion.events, motion.changes}, .precision = Precision::coarse};
  for (const Frame& frame : motion.frames) {
    if (segment.motion.frames.size() == frames_a_segment) {
      writer.append(segment);
      segment.motion = {};
    }
    segment.motion.frames.push_back(frame);
  }
  writer.append(segment);
}

}  // namespace

std::optional<Bytes> cut_lap(const Replay& replay, int slot, int number) {
  const race::Mode* mode = race::find_mode(replay.settings.mode);
  if (slot < 0 || slot >= replay.racer_count() || (mode != nullptr && !mode->has_leaderboard)) {
    return std::nullopt;
  }
  const int racer = replay.settings.racer_in(slot);
  const std::optional<LapSpan> span = find_span(replay, racer, number);
  if (!span) {
    return std::nullopt;
  }
  Motion motion = motion_alone(replay, *span);
  advance_positions(motion.frames, (span->delay - std::round(span->delay)) / ticks_per_frame);
  ReplayWriter writer(header_alone(replay, racer));
  append_in_segments(motion, writer);
  return writer.finish(
      std::vector{race::Result{.name = {},
                               .ai = replay.settings.entrants[racer].ai,
                               .position = 1,
                               .finished = true,
                               .best_lap_ms = replay.index.laps[racer].empty() ? 0 : span->time_ms,
                               .total_ms = span->time_ms,
                               .score = span->score}});
}

}  // namespace hairpin::replay
