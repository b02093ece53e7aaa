#pragma once

#include "client/present/sound/sounds.hpp"

namespace hairpin::present {

/// Adds the sounds of a blade in the air, and of a parry.
void add_duel_waves(audio::Waves& waves);

/// The sounds of each blade, by its speed, and of parries, hits and rounds.
class DuelSounds : public Sounds {
 public:
  void update(const SoundFrame& frame) override;
};

}  // namespace hairpin::present
