#include "client/netcode/replay_player.hpp"

#include "core/replay/classified.hpp"
#include "core/sim/car_dynamics.hpp"

namespace hairpin::netcode {
namespace {

using rules::EventKind;

track::NamedTrack venue_of(const replay::Replay& replay) {
  return {replay.settings.track_name, std::make_shared<track::Track>(replay.track()),
          replay.track_package};
}

/// Whether a car was put somewhere else between two frames, and did not drive there.
bool was_moved(const replay::Sample& from, const replay::Sample& to, double seconds) {
  return glm::distance(from.position, to.position) >
         2 + 1.5 * seconds * std::max(from.speed, to.speed);
}

/// On a cubic through the middle two of four frames, so that the path has no corners.
sim::CarState car_between(const std::array<replay::Sample, 4>& near, float share, float step) {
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
  sim::CarState car;
  car.pose = blend(start, {to.position, glm::normalize(to.rotation)}, t);
  car.pose.position = glm::mix(start.position, Vec3(to.position), t * t * (3 - 2 * t)) +
                      step * t * (1 - t) * (leaving * (1 - t) - arriving * t);
  car.velocity = glm::mix(leaving, arriving, t);
  car.steer_angle = glm::mix(from.steer_angle, to.steer_angle, t);
  car.rpm = glm::mix(from.rpm, to.rpm, t);
  car.gear = static_cast<std::int8_t>(from.gear);
  car.controls.set_throttle(glm::mix(from.throttle, to.throttle, t));
  car.controls.set_brake(glm::mix(from.brake, to.brake, t));
  return car;
}

void apply_event(const rules::RaceEvent& event, bool is_lap_by_ai, rules::Standing& standing) {
  if (event.kind == EventKind::lap) {
    standing.lap_start_ms += std::clamp(event.value, 0, INT32_MAX - standing.lap_start_ms);
    standing.last_lap_ms = event.value;
    if (!is_lap_by_ai && (standing.best_lap_ms == 0 || event.value < standing.best_lap_ms)) {
      standing.best_lap_ms = event.value;
    }
  } else if (event.kind == EventKind::finish) {
    standing.finish_ms = event.value;
    standing.flag = rules::Flag::chequered;
  } else if (event.kind == EventKind::penalty) {
    ++standing.drive_throughs;
    standing.last_offence = static_cast<rules::Offence>(event.value);
  } else if (event.kind == EventKind::penalty_served && standing.drive_throughs > 0) {
    --standing.drive_throughs;
  } else if (event.kind == EventKind::gate_missed) {
    standing.penalty_ms += std::clamp(event.value, 0, INT32_MAX - standing.penalty_ms);
  } else if (event.kind == EventKind::retirement) {
    standing.retired = true;
  }
}

}  // namespace

ReplayPlayer::ReplayPlayer(replay::Replay replay)
    : replay_(std::move(replay)),
      venue_(venue_of(replay_)),
      course_{venue_.track->road, venue_.track->event(replay_.settings.event)},
      results_(replay::classified_results(replay_)),
      timing_(course_, static_cast<int>(replay_.settings.entrants.size())),
      scenes_(rules::Scene(*venue_.track, replay_.settings)) {
  for (const rules::Entrant& entrant : settings().entrants) {
    if (entrant.car >= settings().cars.size()) {
      throw Error("The replay is damaged: a racer has no car.");
    }
    cars_.push_back(sim::parse_car(settings().cars[entrant.car]));
  }
  RaceView view{wire::Phase::running, 0, 0, std::vector<RacerView>(cars_.size())};
  for (const replay::Segment& segment : replay_.segments) {
    const replay::Motion motion = replay_.motion(segment);
    scenes_.add(motion.changes);
    first_frames_.push_back(std::ssize(ticks_));
    std::ranges::copy_if(motion.events, std::back_inserter(events_),
                         [&](const rules::RaceEvent& event) { return event.racer < cars_.size(); });
    for (const replay::Frame& each : motion.frames) {
      if (!ticks_.empty() && each.tick <= ticks_.back()) {
        throw Error("The replay is damaged: its frames are out of order.");
      }
      ticks_.push_back(each.tick);
      view.seconds = seconds_at(each.tick);
      for (std::size_t racer = 0; racer < cars_.size(); ++racer) {
        view.racers[racer].car.pose.position = each.racers[racer].position;
      }
      timing_.note(view);
    }
  }
  if (ticks_.size() < 2 || cars_.empty()) {
    throw Error("The replay has nothing to watch: it ends before the race begins.");
  }
  if (replay_.physics_version == sim::physics_version) {
    mark_laps_by_ai();
  }
}

void ReplayPlayer::mark_laps_by_ai() {
  const std::vector<rules::Drive> drives = replay::drives_of(replay_);
  std::vector<std::size_t> laps_done(drives.size());
  for (const rules::RaceEvent& event : events_) {
    if (event.kind == EventKind::lap && !settings().entrants[event.racer].ai &&
        drives[event.racer].tally.laps.at(laps_done[event.racer]++).by_ai) {
      laps_by_ai_.emplace(event.racer, event.tick);
    }
  }
}

int ReplayPlayer::racer_who_lapped_in(double seconds) const {
  const auto nearest = std::ranges::min_element(events_, {}, [&](const rules::RaceEvent& event) {
    return event.kind == EventKind::lap && !settings().entrants[event.racer].ai &&
                   !laps_by_ai_.contains({event.racer, event.tick})
               ? std::abs(event.value / 1000.0 - seconds)
               : std::numeric_limits<double>::infinity();
  });
  return nearest == events_.end() ? 0 : nearest->racer;
}

const replay::Frame& ReplayPlayer::frame(std::ptrdiff_t index) {
  constexpr std::size_t segments_kept = 4;
  index = std::clamp<std::ptrdiff_t>(index, 0, std::ssize(ticks_) - 1);
  const std::ptrdiff_t segment =
      std::ranges::upper_bound(first_frames_, index) - first_frames_.begin() - 1;
  if (!decoded_.contains(segment)) {
    if (decoded_.size() == segments_kept) {
      decoded_.erase(std::ranges::max_element(
          decoded_, {}, [&](const auto& kept) { return std::abs(kept.first - segment); }));
    }
    decoded_[segment] = replay_.motion(replay_.segments[segment]);
  }
  return decoded_[segment].frames[index - first_frames_[segment]];
}

RacerView ReplayPlayer::racer_at(double seconds, int racer) {
  const double tick = replay_.green_tick + seconds * replay_.ticks_per_second;
  const std::ptrdiff_t index = std::clamp<std::ptrdiff_t>(
      std::ranges::upper_bound(ticks_, tick) - ticks_.begin() - 1, 0, std::ssize(ticks_) - 2);
  const double step = ticks_[index + 1] - ticks_[index];
  std::array<replay::Sample, 4> near;
  for (int i = 0; i < 4; ++i) {
    near.at(i) = frame(index - 1 + i).racers[racer];
  }
  const double share = std::clamp((tick - ticks_[index]) / step, 0.0, 1.0);
  RacerView shown;
  shown.car = car_between(near, static_cast<float>(share),
                          static_cast<float>(step / replay_.ticks_per_second));
  shown.car.pose.position +=
      shown.car.velocity * static_cast<float>(std::max(seconds - last_seconds(), 0.0));
  const replay::Sample& nearest = near[share < 1 ? 1 : 2];
  shown.standing.position = static_cast<std::uint8_t>(nearest.place);
  feel_the_road(shown, cars_[racer]);
  return shown;
}

void ReplayPlayer::feel_the_road(RacerView& racer, const sim::CarSettings& car) const {
  sim::CarState& state = racer.car;
  racer.readings.place = course_.road.locate(state.pose.position);
  sim::guess_wheel_spin(car, state);
  if (car.fighter) {
    return;
  }
  const float slide = std::abs(
      std::atan2(glm::dot(state.velocity, state.pose.left()), std::abs(state.forward_speed()) + 3));
  if (car.board) {
    constexpr float carving_slide = 0.08F;  // rad
    const track::Ground ground = venue_.track->ground_below(state.pose.position);
    const float load = state.pose.position.z < ground.height + 0.25F ? car.mass * gravity : 0;
    racer.readings.wheels.fill(
        {0, load, slide / carving_slide + 2 * state.controls.brake(), ground.surface});
    return;
  }
  for (int wheel = 0; wheel < sim::wheel_count; ++wheel) {
    const Vec3 hub = state.pose.to_world(car.hub(wheel));
    const track::Ground ground = venue_.track->ground_below(hub, car.mass_height);
    const float compression = ground.height + car.wheel_radius - hub.z;
    const sim::AxleSettings& axle = car.axle_of(wheel);
    racer.readings.wheels.at(wheel) = {std::clamp(compression, -0.1F * car.scale, axle.bump_travel),
                                       compression > -0.1F * car.scale ? car.rest_load(wheel) : 0,
                                       slide / axle.tyre.peak_slip_angle, ground.surface};
  }
}

void ReplayPlayer::tell_events(RaceView& view) const {
  constexpr double length_of_a_hit = 0.12;  // s
  constexpr double age_of_news = 10;        // s
  for (rules::RaceEvent event : events_) {
    const double age = view.seconds - seconds_at(event.tick);
    if (age < 0) {
      return;
    }
    RacerView& racer = view.racers[event.racer];
    apply_event(event, laps_by_ai_.contains({event.racer, event.tick}), racer.standing);
    if (event.kind == EventKind::lap) {
      const int laps = std::min(course_.laps_done(racer.standing.progress) + 1, settings().laps);
      racer.standing.progress.gates_passed = laps * course_.gates_per_lap();
    } else if (event.kind == EventKind::gate && course_.road.empty()) {
      int& passed = racer.standing.progress.gates_passed;
      passed = std::min(passed + 1, course_.gates_per_lap() - 1);
    } else if (event.kind == EventKind::contact && age < length_of_a_hit) {
      racer.readings.impact_speed = static_cast<float>(event.value) / 100;
    }
    if (age < age_of_news && wire::concerns(event, view.seat)) {
      event.tick =
          rules::countdown_ticks +
          static_cast<int>(std::clamp(seconds_at(event.tick), -1e6, 1e6) * sim::ticks_per_second);
      view.events.push_back(event);
    }
  }
}

RaceView ReplayPlayer::view_at(double seconds, int seat) {
  RaceView view{
      wire::Phase::running, std::clamp(seconds, first_seconds(), last_seconds()), seat, {}};
  for (int racer = 0; racer < std::ssize(cars_); ++racer) {
    view.racers.push_back(racer_at(view.seconds, racer));
  }
  view.wetness = rules::forecast_for(settings(), *venue_.track).wetness_at(view.seconds);
  view.show(scenes_.at(replay_.green_tick + view.seconds * replay_.ticks_per_second));
  for (RacerView& racer : view.racers) {
    racer.car.damage = std::clamp(racer.status.damage, 0.0F, 1.0F);
  }
  tell_events(view);
  for (const rules::Result& result : results_) {
    if (seconds >= last_seconds() && result.racer < std::ssize(view.racers)) {
      view.racers[result.racer].standing.position = static_cast<std::uint8_t>(result.position);
    }
  }
  return view;
}

}  // namespace hairpin::netcode
