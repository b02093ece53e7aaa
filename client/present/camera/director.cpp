#include "client/present/camera/director.hpp"

namespace hairpin::present {
namespace {

constexpr float crash_speed = 5;  // m/s

/// A fight matters more the closer it is, and the nearer the front.
float interest_in(const netcode::RaceView& view, const netcode::RacerView& racer) {
  if (racer.status.absent || racer.standing.out()) {
    return racer.status.absent ? -1 : 0;
  }
  float interest = 1;
  for (const netcode::RacerView& other : view.racers) {
    if (other.standing.position + 1 == racer.standing.position && !other.standing.out() &&
        !other.status.absent) {
      interest +=
          60 / (4 + glm::distance(other.state().pose.position, racer.state().pose.position));
    }
  }
  return interest / (3 + static_cast<float>(racer.standing.position)) +
         (racer.readings().impact_speed > crash_speed ? 10.0F : 0.0F);
}

}  // namespace

Director::Shot Director::direct(const netcode::RaceView& view) {
  constexpr double usual_shot = 7;  // s
  constexpr double shortest_shot = 2.5;
  constexpr std::array kinds{CameraKind::television, CameraKind::television, CameraKind::chase,
                             CameraKind::television, CameraKind::bonnet};
  const auto best = std::ranges::max_element(
      view.racers, {}, [&](const netcode::RacerView& racer) { return interest_in(view, racer); });
  const bool crash = best->readings().impact_speed > crash_speed;
  const bool has_gone = view.racers.at(shot_.racer).status.absent && !best->status.absent;
  if (!cut_at_ || has_gone ||
      std::abs(view.seconds - *cut_at_) > (crash ? shortest_shot : usual_shot)) {
    const CameraKind next = kinds.at(cuts_++ % kinds.size());
    shot_ = {static_cast<int>(best - view.racers.begin()), crash ? CameraKind::television : next};
    cut_at_ = view.seconds;
  }
  return shot_;
}

}  // namespace hairpin::present
