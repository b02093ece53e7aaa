#pragma once

// Private to this folder.

#include "core/rules/referee.hpp"

namespace hairpin::rules {

/// What the modes in open country share: a held start, checkpoints, water, triggers, and resets to
/// where a racer lately was.
class CountryReferee : public Referee {
 public:
  using Referee::Referee;

  sim::CarState line_up(int racer, const sim::CarSettings& body) override;
  int time_limit() const override;
  sim::Modifiers modifiers_for(int racer) const override;

 protected:
  sim::Controls govern(int racer, sim::Controls controls) const override;
  void judge(int racer, const Input& input, Vec3 from) override;
  /// When an event with no checkpoints runs out of time, all have finished.
  void judge_together(std::span<const Input> inputs, std::span<const Vec3> from) override;

  virtual const track::GridSlot& slot_of(int racer) const { return event().grid[racer]; }
  /// Of a racer who has moved from `from` to `to`, and has this checkpoint next.
  virtual void judge_checkpoint(int /*racer*/, const track::Checkpoint& /*next*/, Vec2 /*from*/,
                                Vec2 /*to*/) {}
  /// At `share` of the tick. `missed_ms` is what it cost to miss it, if it was missed.
  void pass_checkpoint(int racer, float share, int missed_ms = 0);

 private:
  sim::CarState put_back(int racer) override;
  Vec3 last_checkpoint(int racer) const;
  double travelled_at(int racer, Vec2 place) const;
  bool is_haven(int racer, Vec2 place) const;
  void remember_haven(int racer);
  /// How far up its body the water is, from 0 to 1.
  float immersion(int racer) const;
};

}  // namespace hairpin::rules
