#include "client/session/prediction.hpp"

namespace hairpin::session {
namespace {

constexpr float error_fade = 0.12F;         // Share of an error that goes in each tick.
constexpr float largest_blended_error = 4;  // m. More is a reset, and should look like one.

sim::CarState coasted(sim::CarState car) {
  const Quat turn = glm::angleAxis(car.angular_velocity.z * sim::tick_seconds, z_axis);
  car.velocity = turn * car.velocity;
  car.pose = {car.pose.position + car.velocity * sim::tick_seconds,
              glm::normalize(turn * car.pose.rotation)};
  return car;
}

}  // namespace

Prediction::Prediction(std::shared_ptr<const track::Track> track, rules::RaceSettings settings,
                       int seat, bool simulate)
    : race_(std::move(track), std::move(settings)),
      seat_(seat),
      simulate_(simulate),
      inputs_(race_.racer_count()),
      errors_(race_.racer_count()) {}

void Prediction::advance(sim::Controls controls) {
  step(controls);
  for (Pose& error : errors_) {
    error = blend(error, Pose{}, error_fade);
  }
}

void Prediction::step(sim::Controls controls) {
  Moment& moment = history_[race_.tick() % history_ticks];
  moment.tick = race_.tick();
  moment.controls = controls;
  moment.cars.clear();
  for (int racer = 0; racer < race_.racer_count(); ++racer) {
    if (simulate_) {
      moment.cars.push_back(race_.car(racer));
      inputs_[racer].controls = racer == seat_ ? controls : race_.car(racer).controls;
    } else {
      race_.set_car(racer, coasted(race_.car(racer)));
    }
  }
  if (simulate_) {
    race_.predict(inputs_);
  } else {
    race_.set_tick(race_.tick() + 1);
  }
}

void Prediction::apply(const wire::Snapshot& snapshot) {
  const int tick = snapshot.header.tick;
  // A snapshot may leave some cars out, and those go back to where they were predicted to be.
  if (const Moment& then = history_[tick % history_ticks]; then.tick == tick) {
    for (int racer = 0; racer < std::ssize(then.cars); ++racer) {
      race_.set_car(racer, then.cars[racer]);
    }
  }
  race_.set_tick(tick);
  race_.set_car(seat_, snapshot.car);
  race_.set_standing(seat_, snapshot.standing);
  for (const wire::OtherRacer& other : snapshot.others) {
    rules::Standing standing;
    standing.position = other.position;
    standing.finish_ms = other.finished ? 1 : 0;  // Its time comes with the results.
    race_.set_car(other.racer, other.car);
    race_.set_standing(other.racer, standing);
  }
}

float Prediction::correct(const wire::Snapshot& snapshot, int tick) {
  const bool same_moment = tick == race_.tick();
  const Vec3 predicted = race_.car(seat_).pose.position;
  std::array<Pose, rules::max_racers> shown;
  for (int racer = 0; racer < race_.racer_count(); ++racer) {
    shown[racer] = shown_pose(racer);
  }

  apply(snapshot);
  while (race_.tick() < tick) {
    const Moment& moment = history_[race_.tick() % history_ticks];
    step(moment.tick == race_.tick() ? moment.controls : race_.car(seat_).controls);
  }

  for (int racer = 0; racer < race_.racer_count(); ++racer) {
    const Pose& pose = race_.car(racer).pose;
    const Pose error{shown[racer].position - pose.position,
                     shown[racer].rotation * glm::conjugate(pose.rotation)};
    errors_[racer] = glm::length(error.position) < largest_blended_error ? error : Pose{};
  }
  return same_moment ? glm::distance(predicted, race_.car(seat_).pose.position) : 0;
}

Pose Prediction::shown_pose(int racer) const {
  const Pose& pose = race_.car(racer).pose;
  return {pose.position + errors_[racer].position,
          glm::normalize(errors_[racer].rotation * pose.rotation)};
}

}  // namespace hairpin::session
