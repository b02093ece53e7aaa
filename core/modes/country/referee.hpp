#pragma once

#include "core/race/referee.hpp"

namespace hairpin::country {

/// The rules that modes in open country share: a held start, checkpoints, water, triggers, and
/// resets to where a racer lately was. An event with no checkpoints runs until its time is up.
class Referee : public race::Referee {
 public:
  using race::Referee::Referee;

  int time_limit() const override;
  physics::Modifiers modifiers_for(int racer) const override;

 protected:
  Pose line_up(int racer) override;

  /// Holds a car's brakes before the start and after its finish. Other bodies need their own.
  physics::PackedControls govern(int racer, physics::PackedControls asked) const override;

  void judge(int racer, const race::Input& input, Vec3 from) override;

  /// When an event with no checkpoints runs out of time, everyone has finished.
  void judge_together(std::span<const race::Input> inputs, std::span<const Vec3> from) override;

  virtual const track::GridSlot& start_of(int racer) const { return event().grid[slot_of(racer)]; }

  /// Whether a reset may put a racer on ground with this normal.
  virtual bool is_level_enough(Vec3 normal) const { return normal.z > 0.95F; }

  /// Judges a racer who has moved from `from` to `to`, and has this checkpoint next.
  virtual void judge_checkpoint(int /*racer*/, const track::Checkpoint& /*next*/, Vec2 /*from*/,
                                Vec2 /*to*/) {}

  /// The racer passed at `share` of the tick. `missed_ms` is the penalty, if it went wide.
  void pass_checkpoint(int racer, float share, int missed_ms = 0);

 private:
  Pose put_back(int racer) override;
  Vec3 last_checkpoint(int racer) const;
  double travelled_at(int racer, Vec2 place) const;
  bool is_safe_for_reset(int racer, Vec2 place) const;
  void remember_reset_place(int racer);

  /// How far up a racer's body the water is, from 0 to 1.
  float immersion(int racer) const;
};

}  // namespace hairpin::country
