#pragma once

#include <bitset>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/base/bytes.hpp"
#include "core/physics/time_step.hpp"
#include "core/physics/world.hpp"
#include "core/race/race_event.hpp"
#include "core/race/scene.hpp"
#include "core/race/standing.hpp"

namespace hairpin::race {

inline constexpr int countdown_ticks = 3 * physics::ticks_per_second;

/// With real starts, the cars are held on the grid only until the last red light comes on.
inline constexpr int release_tick = countdown_ticks - physics::ticks_per_second;

/// How long a wreck burns, or a drowned racer sinks, before it is put back.
inline constexpr int wreck_ticks = 3 * physics::ticks_per_second;

/// What one racer does in one tick.
struct Input {
  physics::PackedControls controls;

  /// The player sent nothing. In a race the server's AI then drives, so the lap does not rank.
  /// Against the clock, the racer is absent.
  bool by_ai = false;

  bool operator==(const Input&) const = default;
};

/// One race, from the grid to the flag: inputs in, one fixed step, state and events out. The
/// server, the client's prediction, offline play and replay checks all use this one type.
class Race {
 public:
  /// Throws Error if the settings do not suit the track.
  Race(std::shared_ptr<const track::Track> track, Settings settings);
  Race(const Race&) = delete;
  Race& operator=(const Race&) = delete;
  ~Race();

  /// Advances one tick, with one input for each racer. The events last until the next step.
  std::span<const RaceEvent> step(std::span<const Input> inputs);

  /// Moves the bodies by one tick but judges nothing, for a client, which leaves that to the
  /// server. Racers that are `left_alone` neither move nor touch the others.
  void predict(std::span<const Input> inputs, std::bitset<max_racers> left_alone = {});

  // A client takes the server's word with these, and a test sets a race up. Each throws Error, and
  // changes nothing, if it is given an impossible value.
  void set_tick(int tick) { clock_.tick = tick; }
  void set_body(int racer, const physics::Body& body);
  void set_motion(int racer, const physics::BodyState& state);  ///< Keeps the rest of its state.
  void set_standing(int racer, const Standing& standing);
  void set_scene(const Scene& scene);

  /// See `Settings::take_vacant_seat`. It changes nothing that is simulated.
  int take_vacant_seat(EntrantId id, std::string name) {
    return settings_.take_vacant_seat(id, std::move(name));
  }

  /// The same as `set_body`, from a body's own kind of state.
  template <class State>
  void set_state(int racer, const State& state) {
    auto changed = body<typename State::Body>(racer);
    changed.state() = state;
    set_body(racer, changed);
  }

  /// All that has changed since the race was made. Saving changes nothing.
  Bytes save() const;
  void save(Bytes& bytes) const;  ///< Replaces the contents of `bytes`.

  /// Carries on from a save of a race with the same settings. Throws Error, and is unchanged, if
  /// `bytes` are anything else.
  void restore(ByteView bytes);

  const track::Track& track() const { return *track_; }
  const Settings& settings() const { return settings_; }
  const Mode& mode() const { return mode_; }
  Course course() const { return {track_->road, event_}; }
  bool against_the_clock() const { return against_the_clock_; }
  int racer_count() const { return world_.size(); }

  /// All the bodies in a race are of one kind, and so share this.
  const physics::ControlScheme& control_scheme() const { return control_scheme_; }

  int tick() const { return clock_.tick; }
  bool started() const { return clock_.tick >= countdown_ticks; }
  bool over() const { return clock_.tick >= clock_.last_tick; }

  /// Whether the session goes by time, and that has run out. Laps that are under way may finish.
  bool time_is_up() const {
    return settings_.session.seconds > 0 && seconds() >= settings_.session.seconds;
  }

  /// Whether a racer's lap ends their race, even if they have been lapped.
  bool is_last_lap(int racer) const;

  /// The tick at which the race ends for anyone still running.
  int last_tick() const { return clock_.last_tick; }

  /// Seconds since the green light; negative in the countdown.
  double seconds() const {
    return static_cast<double>(tick() - countdown_ticks) / physics::ticks_per_second;
  }

  /// How wet the ground is, from 0 to 1: now, or some seconds from now.
  float wetness(double seconds_ahead = 0) const {
    return forecast_.wetness_at(seconds() + seconds_ahead);
  }

  const Standing& standing(int racer) const { return standings_[racer]; }
  const Scene& scene() const { return scene_; }
  const RacerStatus& status(int racer) const { return scene_.racers[racer]; }

  const physics::Body& body(int racer) const { return world_.body(racer); }
  const physics::BodyState& state(int racer) const { return body(racer).state(); }
  const physics::BodyReadings& readings(int racer) const { return body(racer).readings(); }

  /// A racer's body as its own kind, for the code of a mode that knows which kind that is.
  template <class Kind>
  const Kind& body(int racer) const {
    return body(racer).as<Kind>();
  }

 private:
  friend class Referee;

  struct Clock {
    std::int32_t tick = 0;
    std::int32_t last_tick = 0;

    static void fields(auto& self, auto& visit) { visit(self.tick, self.last_tick); }
  };

  void move_bodies(std::span<const Input> inputs);
  void note_postures();
  bool has_nobody_running() const;

  std::shared_ptr<const track::Track> track_;
  Settings settings_;
  std::string fingerprint_;  ///< Of the settings.
  const Mode& mode_;
  bool against_the_clock_;
  const track::Event& event_;
  const physics::ControlScheme& control_scheme_;
  Forecast forecast_;
  physics::World world_;
  Clock clock_;
  std::vector<Standing> standings_;
  Scene scene_;
  std::vector<RaceEvent> events_;
  std::unique_ptr<Referee> referee_;
};

/// Sixteen hexadecimal digits that differ if two races differ in anything but names and paint.
std::string checksum(const Race& race);

}  // namespace hairpin::race
