#pragma once

// A race as the picture, the sound and the HUD need it: a copy, safe on any thread.

#include <vector>

#include "core/ai/driver.hpp"
#include "core/wire/snapshot.hpp"

namespace hairpin::netcode {

struct RacerView {
  sim::CarState car;  ///< With its pose as it should be shown.
  sim::CarReadings readings;
  rules::Standing standing;  ///< Online, only the place and the finish are known of others.
  std::optional<ai::DriverMemory> driver;  ///< Of an AI that drives on this machine.
  bool faint = false;                      ///< A ghost's, which is seen through.
  rules::RacerStatus status = {};
  // In a duel.
  sim::Blade blade = {};
  int health = rules::full_health;
};

struct RaceView {
  wire::Phase phase = wire::Phase::waiting;
  double seconds = 0;  ///< Since the green light; negative in the countdown.
  int seat = 0;
  std::vector<RacerView> racers;
  float wetness = 0;
  std::vector<rules::RaceEvent> events = {};  ///< The latest few, oldest first.
  bool out_of_touch = false;
  double resumes_in = 0;  ///< s
  double round_trip = 0;  ///< s to the server and back; 0 offline

  // As in the Scene.
  std::vector<rules::PickupState> pickups = {};
  std::vector<std::int32_t> fired_at = {};
  std::vector<sim::PropState> props = {};
  std::optional<rules::Bout> bout = {};

  double tick() const { return rules::countdown_ticks + seconds * sim::ticks_per_second; }
  /// `racers` must be there already.
  void show(const rules::Scene& scene) {
    for (std::size_t racer = 0; racer < scene.racers.size(); ++racer) {
      racers[racer].status = scene.racers[racer];
    }
    for (std::size_t racer = 0; scene.duel && racer < racers.size(); ++racer) {
      racers[racer].blade = scene.duel->fighters.at(racer).blade;
      racers[racer].health = scene.duel->fighters.at(racer).health;
      bout = scene.duel->bout;
    }
    pickups = scene.pickups;
    fired_at = scene.fired_at;
    props = scene.props;
  }
  const RacerView& own() const { return racers[seat]; }
};

/// As it is now, following nobody in particular.
inline RaceView view_of(const rules::Race& race) {
  RaceView view{wire::Phase::running, race.seconds(), 0, {}, race.wetness()};
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    view.racers.push_back({race.car(racer), race.readings(racer), race.standing(racer), {}});
  }
  view.show(race.scene());
  return view;
}

/// `later`, with each car and prop `share` of the way there from where it is in `earlier`.
inline RaceView between(const RaceView& earlier, RaceView later, float share) {
  constexpr float longest_move = 10;  // m in a tick. More is a reset, which is not blended.
  if (earlier.seconds < later.seconds) {
    later.seconds = std::lerp(earlier.seconds, later.seconds, share);
  }
  for (std::size_t racer = 0; racer < earlier.racers.size(); ++racer) {
    const sim::CarState& from = earlier.racers[racer].car;
    sim::CarState& car = later.racers[racer].car;
    if (glm::distance(from.pose.position, car.pose.position) < longest_move) {
      car.pose = blend(from.pose, car.pose, share);
      car.velocity = glm::mix(from.velocity, car.velocity, share);
    }
    if (later.bout) {
      sim::Blade& blade = later.racers[racer].blade;
      blade = blend(earlier.racers[racer].blade, blade, share);
    }
  }
  for (std::size_t prop = 0; prop < std::min(earlier.props.size(), later.props.size()); ++prop) {
    if (later.props[prop].phase == sim::PropState::Phase::moving) {
      later.props[prop].pose = blend(earlier.props[prop].pose, later.props[prop].pose, share);
    }
  }
  return later;
}

}  // namespace hairpin::netcode
