#include "client/netcode/race_view.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <numeric>

namespace hairpin::netcode {

void RaceView::show(const race::Scene& scene) {
  for (std::size_t racer = 0; racer < scene.racers.size(); ++racer) {
    racers[racer].status = scene.racers[racer];
  }
  fired_at = scene.fired_at;
  props = scene.props;
  mode_state = scene.mode_state;
}

std::vector<int> running_order(const RaceView& view, bool against_the_clock) {
  std::vector<int> order(view.racers.size());
  std::iota(order.begin(), order.end(), 0);
  if (against_the_clock) {
    // A client is not told the places of the absent, but it is told everybody's best lap.
    const auto time_of = [&](int racer) {
      const int best_ms = view.racers[racer].status.best_lap_ms;
      return best_ms > 0 ? best_ms : INT_MAX;
    };
    std::erase_if(order, [&](int racer) {
      return racer != view.seat && view.racers[racer].status.absent && time_of(racer) == INT_MAX;
    });
    std::ranges::stable_sort(order, {}, time_of);
    return order;
  }
  // Others' places come in different snapshots and may clash, but the followed racer's is exact.
  std::erase(order, view.seat);
  std::ranges::stable_sort(order, {},
                           [&](int racer) { return view.racers[racer].standing.position; });
  const auto ahead =
      std::clamp<std::ptrdiff_t>(view.own().standing.position - 1, 0, std::ssize(order));
  order.insert(order.begin() + ahead, view.seat);
  return order;
}

RaceView view_of(const race::Race& race) {
  RaceView view{wire::Phase::running, race.seconds(), 0, {}, race.wetness()};
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    view.racers.push_back({race.body(racer), race.standing(racer)});
  }
  view.show(race.scene());
  return view;
}

RaceView view_for_seat(RaceView view, const race::Mode& mode, int seat) {
  view.seat = seat;
  std::erase_if(view.events,
                [&](const race::RaceEvent& event) { return !mode.concerns(event, seat); });
  return view;
}

RaceView between(const RaceView& earlier, RaceView later, float share) {
  constexpr float longest_move = 10;  // m in a tick. More is a reset, which is not blended.
  if (earlier.seconds < later.seconds) {
    later.seconds = std::lerp(earlier.seconds, later.seconds, share);
  }
  for (int racer = 0; racer < std::ssize(earlier.racers); ++racer) {
    const physics::BodyState& from = earlier.racers[racer].state();
    physics::BodyState& to = later.racers[racer].body->state();
    if (glm::distance(from.pose.position, to.pose.position) < longest_move) {
      to.pose = blend(from.pose, to.pose, share);
      to.velocity = glm::mix(from.velocity, to.velocity, share);
    }
    if (later.mode_state) {
      later.mode_state->blend_racer(racer, *earlier.mode_state, *later.mode_state, share);
    }
  }
  for (std::size_t prop = 0; prop < std::min(earlier.props.size(), later.props.size()); ++prop) {
    if (later.props[prop].phase == physics::PropState::Phase::moving) {
      later.props[prop].pose = blend(earlier.props[prop].pose, later.props[prop].pose, share);
    }
  }
  return later;
}

}  // namespace hairpin::netcode
