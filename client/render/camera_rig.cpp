#include "client/render/camera_rig.hpp"

#include "core/sim/car_dynamics.hpp"

namespace hairpin::render {
namespace {

constexpr float crash_speed = 5;  // m/s

/// A fight matters more the closer it is, and the nearer the front.
float interest_in(const netcode::RaceView& view, const netcode::RacerView& racer) {
  if (racer.standing.out()) {
    return 0;
  }
  float interest = 1;
  for (const netcode::RacerView& other : view.racers) {
    if (other.standing.position + 1 == racer.standing.position && !other.standing.out()) {
      interest += 60 / (4 + glm::distance(other.car.pose.position, racer.car.pose.position));
    }
  }
  return interest / (3 + static_cast<float>(racer.standing.position)) +
         (racer.readings.impact_speed > crash_speed ? 10.0F : 0.0F);
}

CameraView duel_view(CameraKind kind, const netcode::RaceView& view, const track::Track& track) {
  const Pose& own = view.own().car.pose;
  if (kind == CameraKind::chase) {
    return shoulder_view(own, track);
  }
  return kind <= CameraKind::cockpit
             ? visor_view(own)
             : ringside_view(view.racers.front().car.pose, view.racers.back().car.pose, track);
}

}  // namespace

Director::Shot Director::direct(const netcode::RaceView& view) {
  constexpr double usual_shot = 7;  // s
  constexpr double shortest_shot = 2.5;
  constexpr std::array kinds{CameraKind::television, CameraKind::television, CameraKind::chase,
                             CameraKind::television, CameraKind::bonnet};
  const auto best = std::ranges::max_element(
      view.racers, {}, [&](const netcode::RacerView& racer) { return interest_in(view, racer); });
  const bool crash = best->readings.impact_speed > crash_speed;
  if (!cut_at_ || std::abs(view.seconds - *cut_at_) > (crash ? shortest_shot : usual_shot)) {
    const CameraKind next = kinds.at(cuts_++ % kinds.size());
    shot_ = {static_cast<int>(best - view.racers.begin()), crash ? CameraKind::television : next};
    cut_at_ = view.seconds;
  }
  return shot_;
}

CameraRig::CameraRig(const track::Track& track, const rules::RaceSettings& settings)
    : track_(track) {
  for (const rules::Entrant& entrant : settings.entrants) {
    cars_.push_back(sim::parse_car(settings.cars[entrant.car]));
  }
}

void CameraRig::update(CameraKind kind, const netcode::RaceView& view, const Grip& grip,
                       float seconds, float pace) {
  const bool is_first = seat_ < 0;
  if (std::exchange(seat_, view.seat) != view.seat) {
    chase_ = {};
    trail_ = {};
  }
  const sim::CarState& car = view.own().car;
  const sim::CarSettings& settings = cars_[view.seat];
  if (settings.fighter && kind != CameraKind::free) {
    view_ = duel_view(kind, view, track_);
    return;
  }
  look_ = glm::mix(grip.look * Vec2(1.3F, 0.4F), look_, std::exp(-12 * seconds));
  const Vec2 look = grip.back ? Vec2(pi, 0) : look_;
  const CameraView chase = settings.board
                               ? trail_.follow(car, track_, seconds * pace, look)
                               : chase_.follow(car, track_, seconds * pace, look, settings.scale);
  // A rider looks where they are going, whichever end of the board leads.
  const Vec3 sight = chase.target - chase.position;
  const Pose pose = settings.board
                        ? Pose{car.pose.position, sim::facing(car.velocity + sight, car.pose.up())}
                        : car.pose;
  behind_ = rear_view(pose, settings);
  velocity_ = Vec3(0);
  switch (kind) {
    case CameraKind::free:
      view_ = flown(is_first ? chase : view_, grip.move, grip.look, track_, seconds);
      return;
    case CameraKind::television:
    case CameraKind::director:
      view_ = television_view(car, track_);
      return;
    case CameraKind::bonnet:
      view_ = bonnet_view(pose, settings, look);
      break;
    case CameraKind::cockpit:
      view_ = cockpit_view(pose, settings, look);
      break;
    case CameraKind::chase:
      view_ = chase;
      break;
  }
  velocity_ = car.velocity * std::min(pace, 1.0F);
  shake(view.own(), view.seconds, seconds * pace);
}

/// Only its aim shakes, so that it cannot be shaken into a wall.
void CameraRig::shake(const netcode::RacerView& racer, double clock, float seconds) {
  const bool rough = std::ranges::any_of(racer.readings.wheels, [](const sim::WheelReading& wheel) {
    return wheel.load > 0 && wheel.surface != track::Surface::asphalt &&
           wheel.surface != track::Surface::snow;
  });
  jolt_ =
      std::max({jolt_ * std::exp(-7 * seconds), std::min(racer.readings.impact_speed / 10, 1.0F),
                rough ? std::min(racer.car.speed() / 300, 0.12F) : 0});
  if (shakes) {
    view_.target += 0.22F * cars_[seat_].scale * jolt_ *
                    Vec3(std::sin(53 * clock), std::sin(61 * clock), std::sin(71 * clock));
  }
}

}  // namespace hairpin::render
