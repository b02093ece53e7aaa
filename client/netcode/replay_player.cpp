#include "client/netcode/replay_player.hpp"

#include "core/race/incident.hpp"
#include "core/replay/classified.hpp"

namespace hairpin::netcode {
namespace {

using race::EventKind;

track::NamedTrack venue_of(const replay::Replay& replay) {
  return {replay.settings.track_name, std::make_shared<track::Track>(replay.track()),
          replay.track_package()};
}

/// Whether a car was put somewhere else between two frames, and did not drive there.
bool was_moved(const replay::Sample& from, const replay::Sample& to, double seconds) {
  return glm::distance(from.position, to.position) >
         2 + 1.5 * seconds * std::max(from.speed, to.speed);
}

/// The motion on a cubic through the middle two of four frames, so that the path has no corners.
physics::BodyState motion_between(const std::array<replay::Sample, 4>& near, float share,
                                  float step) {
  const auto& [before, from, to, after] = near;
  const auto velocity_at = [&](const replay::Sample& last, const replay::Sample& own,
                               const replay::Sample& next) {
    // At either end of the replay, a frame is its own neighbour.
    const bool at_an_end = last.position == own.position || own.position == next.position;
    return at_an_end || was_moved(last, own, step) || was_moved(own, next, step)
               ? own.rotation * x_axis * own.speed
               : Vec3(next.position - last.position) / (2 * step);
  };
  const Vec3 leaving = velocity_at(before, from, to);
  const Vec3 arriving = velocity_at(from, to, after);
  const float t = was_moved(from, to, step) ? 0 : share;
  const Pose start{from.position, glm::normalize(from.rotation)};
  physics::BodyState state;
  state.pose = blend(start, {to.position, glm::normalize(to.rotation)}, t);
  state.pose.position = glm::mix(start.position, Vec3(to.position), t * t * (3 - 2 * t)) +
                        step * t * (1 - t) * (leaving * (1 - t) - arriving * t);
  state.velocity = glm::mix(leaving, arriving, t);
  return state;
}

physics::Gauges gauges_between(const replay::Sample& from, const replay::Sample& to, float share) {
  return {glm::mix(from.steer_angle, to.steer_angle, share),
          glm::mix(from.throttle, to.throttle, share), glm::mix(from.brake, to.brake, share),
          glm::mix(from.rpm, to.rpm, share), from.gear};
}

void apply_penalty(race::Offence offence, race::Standing& standing) {
  if (const int added_ms = race::rule_for(offence).added_ms; added_ms > 0) {
    standing.penalty_ms += std::min(added_ms, INT32_MAX - standing.penalty_ms);
  } else {
    ++standing.drive_throughs;
    standing.last_offence = offence;
  }
}

void apply_event(const race::RaceEvent& event, bool is_lap_by_ai, race::Standing& standing) {
  if (event.kind == EventKind::lap) {
    standing.lap_start_ms += std::clamp(event.value, 0, INT32_MAX - standing.lap_start_ms);
    standing.last_lap_ms = event.value;
    ++standing.laps;
    if (!is_lap_by_ai && (standing.best_lap_ms == 0 || event.value < standing.best_lap_ms)) {
      standing.best_lap_ms = event.value;
    }
  } else if (event.kind == EventKind::finish) {
    standing.finish_ms = event.value;
    standing.flag = race::Flag::chequered;
  } else if (event.kind == EventKind::penalty) {
    apply_penalty(static_cast<race::Offence>(event.value), standing);
  } else if (const auto incident = race::incident_of(event, race::max_racers)) {
    standing.incident_points += incident->points;
  } else if (event.kind == EventKind::ghosted) {
    standing.ghosted = true;
  } else if (event.kind == EventKind::penalty_served && standing.drive_throughs > 0) {
    --standing.drive_throughs;
  } else if (event.kind == EventKind::gate_missed) {
    standing.penalty_ms += std::clamp(event.value, 0, INT32_MAX - standing.penalty_ms);
  } else if (event.kind == EventKind::retirement) {
    standing.retired = true;
  }
}

/// What an event does to a standing against the clock, on top of what it does in a race.
void apply_to_run(const race::RaceEvent& event, bool is_on_a_circuit, race::Standing& standing) {
  if (event.kind == EventKind::lap_start || event.kind == EventKind::reset) {
    standing.timing = event.kind == EventKind::lap_start;
    standing.lap_start_ms = standing.timing ? std::max(event.value, 0) : standing.lap_start_ms;
    standing.penalty_ms = 0;
    standing.progress.gates_passed = is_on_a_circuit ? standing.progress.gates_passed : 0;
  } else if (event.kind == EventKind::lap && !is_on_a_circuit) {
    standing.timing = false;
  }
  standing.drive_throughs = 0;
}

}  // namespace

ReplayPlayer::ReplayPlayer(replay::Replay replay)
    : replay_(std::move(replay)),
      venue_(venue_of(replay_)),
      course_{venue_.track->road, venue_.track->event(replay_.settings.event)},
      results_(replay::classified_results(replay_)),
      timing_(course_, static_cast<int>(replay_.settings.entrants.size())),
      sprints_(course_, replay_.settings.session.sprint_metres),
      scenes_(race::Scene(*venue_.track, replay_.settings)) {
  RaceView view{wire::Phase::running, 0, 0, {}};
  for (int racer = 0; racer < std::ssize(settings().entrants); ++racer) {
    if (!settings().traits().accepts(settings().car_of(racer))) {
      throw Error("The replay is damaged: a racer's car is not for its mode.");
    }
    view.racers.push_back({*settings().car_of(racer).body});
  }
  // Far more than a race has. It keeps a forged file from taking all the memory.
  constexpr std::size_t most_happenings = 16'000'000;
  std::size_t happenings = 0;
  for (std::size_t block = 0; block < replay_.index.blocks.size(); ++block) {
    first_frames_.push_back(std::ssize(ticks_));
    replay::SegmentReader segments = replay_.read_blocks(block, block + 1, replay::Detail::all);
    while (const std::optional<replay::Segment> segment = segments.next()) {
      happenings += segment->motion.events.size() + segment->motion.changes.size();
      if (happenings > most_happenings) {
        throw Error("The replay is damaged: more happens in it than can in a race.");
      }
      take_in(segment->motion, view);
    }
  }
  if (ticks_.size() < 2) {
    throw Error("The replay has nothing to watch: it ends before the race begins.");
  }
  has_lap_starts_ = settings().against_the_clock() &&
                    (settings().session.seconds > 0 ||
                     std::ranges::count(events_, EventKind::lap_start, &race::RaceEvent::kind) > 0);
  if (replay_.index.has_inputs) {
    mark_laps_by_ai();
  }
}

void ReplayPlayer::take_in(const replay::Motion& motion, RaceView& view) {
  scenes_.add(motion.changes);
  std::ranges::copy_if(
      motion.events, std::back_inserter(events_),
      [&](const race::RaceEvent& event) { return event.racer < view.racers.size(); });
  for (const replay::Frame& each : motion.frames) {
    if (!ticks_.empty() && each.tick < ticks_.back() + replay::ticks_per_frame) {
      throw Error("The replay is damaged: its frames are out of order.");
    }
    ticks_.push_back(each.tick);
    view.seconds = seconds_at(each.tick);
    for (std::size_t racer = 0; racer < view.racers.size(); ++racer) {
      view.racers[racer].body->state().pose.position = each.racers[racer].position;
    }
    timing_.note(view);
    sprints_.note(view, each.tick, events_);
  }
}

void ReplayPlayer::mark_laps_by_ai() {
  const std::vector<competition::Drive> drives = replay::drives_of(replay_);
  std::vector<std::size_t> laps_done(drives.size());
  for (const race::RaceEvent& event : events_) {
    if (event.kind == EventKind::lap && !settings().entrants[event.racer].ai &&
        drives[event.racer].tally.laps.at(laps_done[event.racer]++).by_ai) {
      laps_by_ai_.emplace(event.racer, event.tick);
    }
  }
}

const replay::Frame& ReplayPlayer::frame(std::ptrdiff_t index) {
  constexpr std::size_t blocks_kept = 4;
  index = std::clamp<std::ptrdiff_t>(index, 0, std::ssize(ticks_) - 1);
  const std::ptrdiff_t block =
      std::ranges::upper_bound(first_frames_, index) - first_frames_.begin() - 1;
  if (!decoded_.contains(block)) {
    if (decoded_.size() == blocks_kept) {
      decoded_.erase(std::ranges::max_element(
          decoded_, {}, [&](const auto& kept) { return std::abs(kept.first - block); }));
    }
    decoded_.emplace(block,
                     DecodedBlock{replay_.read_blocks(block, block + 1, replay::Detail::all)});
  }
  auto& [rest, frames] = decoded_.at(block);
  while (std::ssize(frames) <= index - first_frames_[block]) {
    std::optional<replay::Segment> segment = rest.next();
    if (!segment) {
      throw Error("{} has changed since it was opened.", replay_.source);
    }
    std::ranges::move(segment->motion.frames, std::back_inserter(frames));
  }
  return frames[index - first_frames_[block]];
}

RacerView ReplayPlayer::racer_at(double seconds, int racer, const physics::Posture& posture) {
  const double tick = replay_.green_tick + seconds * replay_.ticks_per_second;
  const std::ptrdiff_t index = std::clamp<std::ptrdiff_t>(
      std::ranges::upper_bound(ticks_, tick) - ticks_.begin() - 1, 0, std::ssize(ticks_) - 2);
  const double step = ticks_[index + 1] - ticks_[index];
  std::array<replay::Sample, 4> near;
  for (int i = 0; i < 4; ++i) {
    near.at(i) = frame(index - 1 + i).racers[racer];
  }
  const double share = std::clamp((tick - ticks_[index]) / step, 0.0, 1.0);
  RacerView shown{*settings().car_of(racer).body};
  physics::BodyState& state = shown.body->state();
  state = motion_between(near, static_cast<float>(share),
                         static_cast<float>(step / replay_.ticks_per_second));
  state.pose.position +=
      state.velocity * static_cast<float>(std::max(seconds - last_seconds(), 0.0));
  shown.body->readings().place = course_.road.locate(state.pose.position);
  shown.body->reenact(gauges_between(near[1], near[2], static_cast<float>(share)), posture,
                      *venue_.track);
  shown.standing.position = static_cast<std::uint8_t>(near[share < 1 ? 1 : 2].place);
  return shown;
}

void ReplayPlayer::tell_events(RaceView& view) const {
  constexpr double length_of_a_hit = 0.12;  // s
  constexpr double age_of_news = 10;        // s
  for (race::RaceEvent event : events_) {
    const double age = view.seconds - seconds_at(event.tick);
    if (age < 0) {
      return;
    }
    RacerView& racer = view.racers[event.racer];
    apply_event(event, laps_by_ai_.contains({event.racer, event.tick}), racer.standing);
    if (event.kind == EventKind::lap) {
      const int laps =
          std::min(course_.laps_done(racer.standing.progress) + 1, settings().lap_limit());
      racer.standing.progress.gates_passed = laps * course_.gates_per_lap();
    } else if (event.kind == EventKind::gate && course_.road.empty()) {
      int& passed = racer.standing.progress.gates_passed;
      passed = std::min(passed + 1, course_.gates_per_lap() - 1);
    } else if (event.kind == EventKind::contact && age < length_of_a_hit) {
      racer.body->readings().impact_speed = static_cast<float>(event.value) / 100;
    }
    if (has_lap_starts_) {
      apply_to_run(event, course_.road.closed(), racer.standing);
    }
    if (age < age_of_news && settings().traits().concerns(event, view.seat)) {
      event.tick =
          race::countdown_ticks + static_cast<int>(std::clamp(seconds_at(event.tick), -1e6, 1e6) *
                                                   physics::ticks_per_second);
      view.events.push_back(event);
    }
  }
}

RaceView ReplayPlayer::view_at(double seconds, int seat) {
  RaceView view{
      wire::Phase::running, std::clamp(seconds, first_seconds(), last_seconds()), seat, {}};
  const race::Scene scene =
      scenes_.at(replay_.green_tick + view.seconds * replay_.ticks_per_second);
  for (int racer = 0; racer < std::ssize(scene.racers); ++racer) {
    const race::RacerStatus& status = scene.racers[racer];
    view.racers.push_back(racer_at(view.seconds, racer, status.posture));
    view.racers.back().body->state().damage = std::clamp(status.damage, 0.0F, 1.0F);
    view.racers.back().standing.timing = !has_lap_starts_;
  }
  view.wetness = race::forecast_for(settings(), *venue_.track).wetness_at(view.seconds);
  view.show(scene);
  tell_events(view);
  for (RacerView& racer : view.racers) {
    // Events do not say which laps were clean, and older replays have no best lap in their scene.
    racer.status.best_lap_ms = racer.standing.best_lap_ms =
        has_lap_starts_ ? racer.status.best_lap_ms : racer.standing.best_lap_ms;
  }
  sprints_.apply(view);
  for (const race::Result& result : results_) {
    if (seconds >= last_seconds() && result.racer < std::ssize(view.racers)) {
      view.racers[result.racer].standing.position = static_cast<std::uint8_t>(result.position);
    }
  }
  return view;
}

}  // namespace hairpin::netcode
