#pragma once

// A race as the picture, the sound and the HUD need it. It is a copy, so it is safe on any thread.

#include <optional>
#include <vector>

#include "core/ai/road_driver.hpp"
#include "core/wire/snapshot.hpp"

namespace hairpin::netcode {

struct RacerView {
  Cloned<physics::Body> body;  ///< Its pose is the one to show. `body->as<Kind>()` gives the rest.
  race::Standing standing = {};  ///< Online, only the place and the finish are known of others.
  race::RacerStatus status = {};
  std::optional<ai::DriverMemory> driver = {};  ///< Set for an AI that drives on this machine.
  bool faint = false;  ///< Seen through: a ghost, or a rival against the clock.

  const physics::BodyState& state() const { return body->state(); }
  const physics::BodyReadings& readings() const { return body->readings(); }
};

struct RaceView {
  wire::Phase phase = wire::Phase::waiting;
  double seconds = 0;  ///< Since the green light; negative in the countdown.
  int seat = 0;        ///< The racer who is followed.
  std::vector<RacerView> racers;
  float wetness = 0;
  std::vector<race::RaceEvent> events = {};  ///< The latest few, oldest first.
  bool out_of_touch = false;
  double resumes_in = 0;  ///< s
  double round_trip = 0;  ///< s to the server and back; 0 offline
  int last_tick = 0;      ///< When the race ends for anyone still running; 0 in a replay.
  /// Everybody, with those who have taken vacant seats since the race began. Null in a replay.
  std::shared_ptr<const std::vector<race::Entrant>> entrants = {};

  // These are as in the race's Scene.
  std::vector<std::int32_t> fired_at = {};
  std::vector<physics::PropState> props = {};
  Cloned<race::ModeState> mode_state = {};

  double tick() const { return race::countdown_ticks + seconds * physics::ticks_per_second; }
  const RacerView& own() const { return racers[seat]; }

  /// The mode's own state. Throws Error if the race is of another mode.
  template <class State>
  const State& mode() const {
    return race::state_in<State>(mode_state);
  }

  /// Copies in a scene. `racers` must be there already.
  void show(const race::Scene& scene);
};

/// Whether this is a time trial, and not a race or a session that leads up to one.
inline bool is_time_trial(const race::Settings& settings) {
  return settings.traits().against_the_clock && settings.session.kind == race::SessionKind::race;
}

/// The racers who have a place, the leader first. Against the clock, that leaves out those who are
/// absent and have set no time, unless they are followed.
std::vector<int> running_order(const RaceView& view, bool against_the_clock);

/// The race as it is now, following the first racer.
RaceView view_of(const race::Race& race);

/// `view` as one of several local players sees it: following them, and without the others' private
/// events.
RaceView view_for_seat(RaceView view, const race::Mode& mode, int seat);

/// `later`, with everything that moves `share` of the way there from where it is in `earlier`.
RaceView between(const RaceView& earlier, RaceView later, float share);

}  // namespace hairpin::netcode
