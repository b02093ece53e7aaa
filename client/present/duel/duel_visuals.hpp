#pragma once

#include "client/present/duel/fighter_pose.hpp"
#include "client/present/effects/visuals.hpp"

namespace hairpin::present {

/// The light of every duel: a misty night.
scenery::Daylight duel_light(float wetness);

/// Shows the fighters and their swords, sparks, mist, and the glow of the AI's visor.
class DuelVisuals : public Visuals {
 public:
  DuelVisuals(const track::Track& track, const race::Settings& settings);

  void show(const SceneFrame& frame) override;

 private:
  struct Fighter {
    Vec3 paint;
    bool is_ai;
    FighterPose pose = {};
    float menace = 0;  ///< 0 to 1. It rises as a strike is drawn back.
  };

  void throw_sparks(const netcode::RaceView& view, Particles& particles);

  Vec3 middle_;
  std::vector<Fighter> fighters_;
  int shown_to_ = 0;  ///< The tick of the latest event.
};

}  // namespace hairpin::present
