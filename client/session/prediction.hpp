#pragma once

#include "core/wire/snapshot.hpp"

namespace hairpin::session {

/// A client's copy of a race, run ahead of the server so that the player's controls act at once.
/// Each snapshot winds it back to what the server saw, and the controls since are run again.
class Prediction {
 public:
  /// Without `simulate` no physics is run, and the cars only coast on from each snapshot.
  Prediction(std::shared_ptr<const track::Track> track, rules::RaceSettings settings, int seat,
             bool simulate);

  const rules::Race& race() const { return race_; }

  /// One tick with these controls. Other cars are taken to hold theirs.
  void advance(sim::Controls controls);

  /// The controls given for a tick in the last two seconds.
  sim::Controls controls_at(int tick) const { return history_[tick % history_ticks].controls; }

  /// Takes the server's word, and runs on to `tick`, which is normally where the race was. Returns
  /// how far that moved the player's car, in metres.
  float correct(const wire::Snapshot& snapshot, int tick);

  /// Where to draw a racer: corrections fade out in the picture, never in the physics.
  Pose shown_pose(int racer) const;

  static constexpr int history_ticks = 128;

 private:
  struct Moment {
    int tick = -1;
    sim::Controls controls;
    std::vector<sim::CarState> cars;  ///< Before the step.
  };

  void step(sim::Controls controls);
  void apply(const wire::Snapshot& snapshot);

  rules::Race race_;
  int seat_;
  bool simulate_;
  std::array<Moment, history_ticks> history_;
  std::vector<rules::Input> inputs_;
  std::vector<Pose> errors_;  ///< From each car's pose to where it is shown.
};

}  // namespace hairpin::session
