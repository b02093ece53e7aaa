#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/race/race.hpp"

namespace hairpin::race {

/// The rules of one mode. This base class has what all modes share: contacts, damage, resets, the
/// flag and the order. A referee keeps nothing that changes. That goes in the race's Scene, so
/// that it is saved, sent and recorded.
class Referee {
 public:
  explicit Referee(Race& race);
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  /// The tick at which a race of the settings' laps ends if nobody has won it.
  virtual int time_limit() const = 0;

  /// The same for any session, whether it goes by laps or by time.
  int last_tick() const;

  /// Puts every racer at the start.
  void form_the_grid();

  // A client calls these three as well, as it predicts.
  physics::PackedControls controls_for(int racer, physics::PackedControls asked) const;
  virtual physics::Modifiers modifiers_for(int racer) const;
  virtual void move_with_bodies() {}  ///< Moves what the bodies carry, after they have moved.

  /// Against the clock, takes off the track the players who have gone, and puts back those who
  /// come.
  void note_attendance(std::span<const Input> inputs);

  /// Before the bodies move: resets the racers who ask, and the wrecks that have waited.
  void grant_resets(std::span<const Input> inputs);

  /// After the bodies have moved. `from` is where each was before.
  void judge_tick(std::span<const Input> inputs, std::span<const Vec3> from);

  /// Sets everybody's position.
  void rank();

 protected:
  /// Sets a racer's standing for the start, and returns where its body goes.
  virtual Pose line_up(int racer) = 0;

  /// Sets the progress of a racer who is reset, and returns where its body goes.
  virtual Pose put_back(int racer) = 0;

  /// The controls that a racer who is not wrecked really gets, such as held brakes at the start.
  virtual physics::PackedControls govern(int racer, physics::PackedControls controls) const = 0;

  virtual bool grants_resets() const { return true; }

  /// Whether a lap against the clock starts as the racer crosses the line, when the referee must
  /// call `start_lap`. Otherwise the racer is held, and it starts as they set off.
  virtual bool has_flying_starts() const { return false; }

  /// Called for each racer in each tick of the countdown, and while they are held for a run.
  virtual void judge_start(int /*racer*/) {}

  /// Called in each later tick for each racer who is still racing.
  virtual void judge(int racer, const Input& input, Vec3 from) = 0;

  /// Called once in each of those ticks, after `judge`.
  virtual void judge_together(std::span<const Input> inputs, std::span<const Vec3> from) = 0;

  /// The damage that a wreck comes back with. Empty if this racer is never wrecked.
  virtual std::optional<float> damage_after_wreck(int /*racer*/) const { return 0; }

  /// Starts a racer's body afresh at `pose`.
  void put(int racer, const Pose& pose);
  void reset(int racer);

  /// A ghost becomes solid again once it has had its time and is clear of the others.
  void judge_ghost(int racer, bool stays_ghost = false);

  /// Counts a hit, and does its damage.
  void judge_contact(int racer);
  void fire_triggers(int racer);
  void wreck(int racer, bool drowned);
  void set_damage(int racer, float damage);
  void repair(int racer, float damage = 0);
  void start_lap(int racer, int now_ms);

  /// Counts the lap. Returns true if it was the racer's last, when the referee must call `finish`.
  [[nodiscard]] bool complete_lap(int racer, int now_ms);

  /// Keeps the lap that ends now, if it is clean and the racer's best in its conditions.
  void rank_lap(int racer, int lap_ms);
  void finish(int racer, int finish_ms);

  /// A time limit of that many seconds, and a minute to spare.
  static int limit_after(double seconds);

  /// Milliseconds since the green light, at `share` of the tick that has just been run.
  int milliseconds_at(float share) const;

  /// Adds an event to this tick's.
  void note(EventKind kind, int racer, int value = 0);

  const Race& race() const { return race_; }
  const Settings& settings() const { return race_.settings(); }
  const track::Event& event() const { return race_.course().event; }
  int slot_of(int racer) const {
    return slots_[racer];
  }  ///< 0 is pole, which is everybody's against the clock.
  const physics::BodySettings& body_settings(int racer) const {
    return race_.body(racer).settings();
  }
  const physics::BodyState& state(int racer) const { return race_.state(racer); }
  const physics::BodyReadings& readings(int racer) const { return race_.readings(racer); }
  Standing& standing_of(int racer) { return race_.standings_[racer]; }
  Scene& scene() { return race_.scene_; }
  void set_motion(int racer, const physics::BodyState& state) { race_.set_motion(racer, state); }
  void set_ghost(int racer, bool ghost) { state_to_change(racer).ghost = ghost; }

 private:
  physics::BodyState& state_to_change(int racer) { return race_.world_.body(racer).state(); }
  void judge_help(int racer);
  void judge_in_race(int racer, const Input& input, Vec3 from);
  void judge_against_the_clock(int racer, const Input& input, Vec3 from);
  void judge_sprint(int racer, double travelled_before);
  void note_time(int racer, int lap_ms);

  /// Against the clock, puts a racer at the start of a new run, as good as new.
  void restart(int racer);

  Race& race_;
  std::vector<int> slots_;
};

}  // namespace hairpin::race
