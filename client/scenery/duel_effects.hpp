#pragma once

#include "client/scenery/fighter_pose.hpp"
#include "client/scenery/figures.hpp"
#include "client/scenery/light_grid.hpp"
#include "client/scenery/particles.hpp"

namespace hairpin::scenery {

/// What a duel adds to a race's effects: the fighters and their swords, sparks, mist, and the glow
/// of the AI's visor. The track must outlive it.
class DuelEffects {
 public:
  DuelEffects(const track::Track& track, const rules::RaceSettings& settings);

  /// `density` scales how many particles are made.
  void advance(const netcode::RaceView& view, Vec3 eye, float seconds, float density,
               Particles& particles);

  // As of the last `advance`.
  const std::vector<Actor>& actors() const { return actors_; }
  const std::vector<Figure>& figures() const { return figures_; }
  const std::vector<Light>& visors() const { return visors_; }

 private:
  struct Fighter {
    Vec3 paint;
    bool is_ai;
    FighterPose pose = {};
    float menace = 0;  ///< 0 to 1. It rises as a strike is drawn back.
  };

  void throw_sparks(const netcode::RaceView& view, Particles& particles);

  const track::Track& track_;
  Vec3 middle_;
  std::vector<Fighter> fighters_;
  std::vector<Actor> actors_;
  std::vector<Figure> figures_;
  std::vector<Light> visors_;
  int shown_to_ = 0;  ///< The tick of the latest event.
};

}  // namespace hairpin::scenery
