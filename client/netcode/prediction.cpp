#include "client/netcode/prediction.hpp"

namespace hairpin::netcode {
namespace {

constexpr float error_fade = 0.12F;         // Share of an error that goes in each tick.
constexpr float largest_blended_error = 6;  // m. More is a reset, and should look like one.
constexpr float simulated_range = 70;       // m: past a wake, and what a round trip can close.
constexpr float longest_coast = 1.2F;       // s. After that a guess is worse than standing still.
constexpr float hardest_acceleration = 15;  // m/s². More was a hit, which does not last.

}  // namespace

Prediction::Prediction(std::shared_ptr<const track::Track> track, race::Settings settings, int seat,
                       bool simulate)
    : race_(std::move(track), std::move(settings)),
      seat_(seat),
      simulate_(simulate),
      known_scene_(race_.scene()),
      trailed_from_(race_.racer_count()),
      trailed_from_state_(known_scene_.mode_state),
      inputs_(race_.racer_count()),
      errors_(race_.racer_count()) {
  for (int racer = 0; racer < race_.racer_count(); ++racer) {
    known_.push_back({race_.body(racer)});
    coasting_[racer] = !simulate;
  }
}

void Prediction::advance(std::optional<physics::PackedControls> controls) {
  ++ticks_since_snapshot_;
  if (controls) {
    has_played_ = true;
    if (const auto with_lag = race_.control_scheme().with_lag) {
      const auto lag = std::lround(static_cast<float>(race_.tick()) - trailed_tick_);
      controls = with_lag(*controls, static_cast<int>(lag));
    }
    history_[race_.tick() % history_ticks] = {race_.tick(), *controls};
  }
  run_to(race_.tick() + 1);
  for (Pose& error : errors_) {
    error = blend(error, Pose{}, error_fade);
  }
}

/// Puts a car where it would be now, had it kept its rate of turn and its acceleration.
void Prediction::coast(int racer) {
  const Known& known = known_[racer];
  physics::BodyState state = known.body->state();
  const float seconds = std::min(
      static_cast<float>(race_.tick() - known.tick) * physics::tick_seconds, longest_coast);
  if (seconds > 0) {
    const float gain =
        std::max(known.acceleration * seconds / std::max(state.speed(), 1.0F), -1.0F);
    const Quat half_turn = glm::angleAxis(state.angular_velocity.z * seconds / 2, z_axis);
    const Vec3 mean_velocity = half_turn * state.velocity;
    state.pose = {state.pose.position + mean_velocity * (1 + gain / 2) * seconds,
                  half_turn * half_turn * state.pose.rotation};
    state.velocity = half_turn * mean_velocity * (1 + gain);
  }
  race_.set_body(racer, *known.body);
  race_.set_motion(racer, state);
}

void Prediction::trail() {
  constexpr float largest_step = 2;  // m. More is a new round.
  const float share =
      std::min(static_cast<float>(ticks_since_snapshot_) / wire::ticks_per_snapshot, 1.0F);
  race::Scene scene = race_.scene();
  for (int racer = 0; racer < race_.racer_count(); ++racer) {
    if (!trails(racer)) {
      continue;
    }
    physics::BodyState state = known_[racer].body->state();
    const Pose& from = trailed_from_[racer];
    const bool stepped = glm::distance(from.position, state.pose.position) < largest_step;
    state.pose = stepped ? blend(from, state.pose, share) : state.pose;
    race_.set_body(racer, *known_[racer].body);
    race_.set_motion(racer, state);
    if (scene.mode_state) {
      scene.mode_state->blend_racer(racer, *trailed_from_state_, *known_scene_.mode_state,
                                    stepped ? share : 1);
    }
    trailed_tick_ = glm::mix(trailed_from_tick_, static_cast<float>(known_[racer].tick), share);
  }
  race_.set_scene(scene);
}

void Prediction::run_to(int tick) {
  while (simulate_ && race_.tick() < tick) {
    for (int racer = 0; racer < race_.racer_count(); ++racer) {
      inputs_[racer].controls = race_.body(racer).controls();
    }
    if (const Given& given = history_[race_.tick() % history_ticks]; given.tick == race_.tick()) {
      inputs_[seat_].controls = given.controls;
    }
    race_.predict(inputs_, coasting_);
  }
  race_.set_tick(tick);
  for (int racer = 0; racer < race_.racer_count(); ++racer) {
    if (coasting_[racer]) {
      coast(racer);
    }
  }
  if (race_.mode().is_close_quarters) {
    trail();
  }
}

void Prediction::learn(int racer, const Cloned<physics::Body>& body, int tick) {
  Known& known = known_[racer];
  const float acceleration =
      (body->state().speed() - known.body->state().speed()) /
      (static_cast<float>(std::max(tick - known.tick, 1)) * physics::tick_seconds);
  known = {body, tick, std::abs(acceleration) < hardest_acceleration ? acceleration : 0};
}

void Prediction::apply(const wire::Snapshot& snapshot) {
  const int tick = snapshot.header.tick;
  seat_ = snapshot.header.racer;
  if (race_.mode().is_close_quarters) {
    for (int racer = 0; racer < race_.racer_count(); ++racer) {
      trailed_from_[racer] = race_.state(racer).pose;
    }
    trailed_from_state_ = race_.scene().mode_state;
  }
  trailed_from_tick_ = trailed_tick_;
  ticks_since_snapshot_ = 0;
  race_.set_tick(tick);
  race_.set_standing(seat_, snapshot.standing);
  for (const auto& [number, fact] : snapshot.facts) {
    known_scene_.set_fact(number, fact);
  }
  race_.set_scene(known_scene_);
  learn(seat_, snapshot.body, tick);
  for (const wire::OtherRacer& other : snapshot.others) {
    race::Standing standing;
    standing.position = static_cast<std::uint8_t>(other.position);
    standing.laps = static_cast<std::uint16_t>(other.laps_done);
    standing.progress.gates_passed = other.laps_done * race_.course().gates_per_lap();
    standing.finish_ms = other.out ? 1 : 0;  // Its time comes as an event.
    race_.set_standing(other.racer, standing);
    learn(other.racer, other.body, tick);
  }
  for (int racer = 0; simulate_ && racer < race_.racer_count(); ++racer) {
    coasting_[racer] = glm::distance(known_[racer].body->state().pose.position,
                                     snapshot.body->state().pose.position) > simulated_range;
    if (racer != seat_ && race_.status(racer).absent) {
      coasting_[racer] = true;
    }
    if (trails(racer)) {
      coasting_[racer] = true;
      race_.set_body(racer, *known_[racer].body);
    }
    if (!coasting_[racer]) {
      coast(racer);  // To the snapshot's tick, if it was left out of this one.
    }
  }
}

float Prediction::correct(const wire::Snapshot& snapshot, int tick) {
  const bool same_moment = tick == race_.tick();
  const Vec3 predicted = race_.state(snapshot.header.racer).pose.position;
  std::array<Pose, race::max_racers> shown;
  for (int racer = 0; racer < race_.racer_count(); ++racer) {
    shown[racer] = shown_pose(racer);
  }

  apply(snapshot);
  run_to(tick);
  if (snapshot.header.phase == wire::Phase::over) {
    ticks_since_snapshot_ = wire::ticks_per_snapshot;
    race_.set_scene(known_scene_);  // The server has stopped, so there is nothing to foresee.
  }

  for (int racer = 0; racer < race_.racer_count(); ++racer) {
    const Pose& pose = race_.state(racer).pose;
    const Pose error{shown[racer].position - pose.position,
                     shown[racer].rotation * glm::conjugate(pose.rotation)};
    errors_[racer] = glm::length(error.position) < largest_blended_error ? error : Pose{};
  }
  return same_moment ? glm::distance(predicted, race_.state(seat_).pose.position) : 0;
}

Pose Prediction::shown_pose(int racer) const {
  const Pose& pose = race_.state(racer).pose;
  return {pose.position + errors_[racer].position,
          glm::normalize(errors_[racer].rotation * pose.rotation)};
}

}  // namespace hairpin::netcode
