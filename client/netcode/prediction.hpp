#pragma once

#include "core/wire/snapshot.hpp"

namespace hairpin::netcode {

/// A client's copy of a race, run ahead of the server so that the player's controls act at once.
/// Each snapshot winds it back to what the server saw, and the controls since are run again. Cars
/// near enough to touch are simulated too, holding their last controls; the rest only coast.
/// Loose props are run on as well, so that they give way at once; scores and pickups never are.
/// A rival at close quarters cannot be foreseen, and is shown as they were, between the server's
/// last two words. Each tick's controls say how long ago that was, for the server to judge hits by.
class Prediction {
 public:
  /// Without `simulate` no physics is run, and every car coasts.
  Prediction(std::shared_ptr<const track::Track> track, race::Settings settings, int seat,
             bool simulate);

  const race::Race& race() const { return race_; }
  /// The racer that the last snapshot was for.
  int seat() const { return seat_; }

  /// Runs one tick with these controls for `seat`. With none, it keeps the controls that it has.
  void advance(std::optional<physics::PackedControls> controls);

  /// The controls given for a tick in the last two seconds.
  bool has_controls_at(int tick) const { return history_[tick % history_ticks].tick == tick; }
  physics::PackedControls controls_at(int tick) const {
    return history_[tick % history_ticks].controls;
  }

  /// Takes the server's word, and runs on to `tick`, which is normally where the race was. Returns
  /// how far that moved the player's car, in metres.
  float correct(const wire::Snapshot& snapshot, int tick);

  void take_vacant_seat(race::EntrantId id, std::string name) {
    race_.take_vacant_seat(id, std::move(name));
  }

  /// For a race that has been wound back: the controls given for its lost ticks are void.
  void forget_controls() { history_ = {}; }

  /// Where to draw a racer: corrections fade out in the picture, never in the physics.
  Pose shown_pose(int racer) const;

  static constexpr int history_ticks = 128;

 private:
  struct Given {
    int tick = -1;
    physics::PackedControls controls;
  };

  /// The server's last word on a car.
  struct Known {
    Cloned<physics::Body> body;
    int tick = 0;
    float acceleration = 0;  ///< m/s² along its path
  };

  void learn(int racer, const Cloned<physics::Body>& body, int tick);
  void apply(const wire::Snapshot& snapshot);
  void coast(int racer);
  bool trails(int racer) const {
    return race_.mode().is_close_quarters && (racer != seat_ || !has_played_);
  }
  void trail();
  void run_to(int tick);

  race::Race race_;
  int seat_;
  bool simulate_;
  std::array<Given, history_ticks> history_;
  std::vector<Known> known_;
  race::Scene known_scene_;
  /// At close quarters: where the racers were being shown when the last snapshot came, and as of
  /// which tick.
  std::vector<Pose> trailed_from_;
  Cloned<race::ModeState> trailed_from_state_;
  float trailed_from_tick_ = 0;
  float trailed_tick_ = 0;
  int ticks_since_snapshot_ = 0;
  bool has_played_ = false;
  std::bitset<race::max_racers> coasting_;
  std::vector<race::Input> inputs_;
  std::vector<Pose> errors_;  ///< From each car's pose to where it is shown.
};

}  // namespace hairpin::netcode
