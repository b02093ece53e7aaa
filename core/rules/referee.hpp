#pragma once

// Private to this folder.

#include "core/rules/race.hpp"

namespace hairpin::rules {

/// The rules of one mode, with what all modes share: contacts, damage, resets, the flag and the
/// order. It keeps nothing itself, so a race is saved and restored without it.
class Referee {
 public:
  explicit Referee(Race& race) : race_(race) {}
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  /// Sets a racer's standing for the start, and returns its body.
  virtual sim::CarState line_up(int racer, const sim::CarSettings& car) = 0;
  /// From the first tick until the race ends, if nobody wins it.
  virtual int time_limit() const = 0;

  // A client asks these three as well, as it predicts.
  sim::Controls controls_for(int racer, sim::Controls asked) const;
  virtual sim::Modifiers modifiers_for(int racer) const;
  /// After the bodies have moved: what they carry.
  virtual void move_with_bodies() {}

  /// Before the bodies move: resets those who ask, and wrecks that have waited.
  void grant_resets(std::span<const Input> inputs);
  /// After it. `from` is where each was.
  void judge_tick(std::span<const Input> inputs, std::span<const Vec3> from);
  void rank();

 protected:
  /// What becomes of the controls of a racer who is not wrecked.
  virtual sim::Controls govern(int racer, sim::Controls controls) const = 0;
  virtual bool grants_resets() const { return true; }
  /// Sets the progress of a racer who is reset, and returns its body.
  virtual sim::CarState put_back(int racer) = 0;
  virtual void judge_start(int /*racer*/) {}
  /// One who is still racing.
  virtual void judge(int racer, const Input& input, Vec3 from) = 0;
  /// Once all have been judged.
  virtual void judge_together(std::span<const Input> inputs, std::span<const Vec3> from) = 0;
  /// The damage that a wreck comes back with; empty if this racer's car is never wrecked.
  virtual std::optional<float> damage_after_wreck(int /*racer*/) const { return 0; }

  void reset(int racer);
  /// A ghost is solid again once it has had its time, and is clear of the others.
  void judge_ghost(int racer, bool stays_ghost = false);
  void judge_contact(int racer);
  void fire_triggers(int racer);
  void wreck(int racer, bool drowned);
  void set_damage(int racer, float damage);
  void repair(int racer, float damage = 0);
  void complete_lap(int racer, int now_ms);
  void finish(int racer, int finish_ms);
  /// A time limit: that long, and a minute to spare.
  static int crawl_ticks(double seconds);
  /// Since the green light, at `share` of the tick that has just been run.
  int milliseconds_at(float share) const;
  void note(EventKind kind, int racer, int value = 0);

  const Race& race() const { return race_; }
  const RaceSettings& settings() const { return race_.settings(); }
  const track::Event& event() const { return race_.course().event; }
  const sim::CarState& car(int racer) const { return race_.car(racer); }
  const sim::CarReadings& readings(int racer) const { return race_.readings(racer); }
  Standing& standing_of(int racer) { return race_.standings_[racer]; }
  Scene& scene() { return race_.scene_; }
  void set_car(int racer, const sim::CarState& state) { race_.set_car(racer, state); }
  void set_ghost(int racer, bool ghost) { race_.world_.set_ghost(race_.bodies_[racer], ghost); }

 private:
  Race& race_;
};

std::unique_ptr<Referee> circuit_referee(Race& race);
std::unique_ptr<Referee> rally_referee(Race& race);
std::unique_ptr<Referee> arena_referee(Race& race);
std::unique_ptr<Referee> slope_referee(Race& race);
std::unique_ptr<Referee> duel_referee(Race& race);

}  // namespace hairpin::rules
