#pragma once

#include "client/present/sound/sounds.hpp"

namespace hairpin::present {

/// The sounds of loose props that are struck or break, and of hazards on the move. The track must
/// outlive it.
class PropSounds : public Sounds {
 public:
  explicit PropSounds(const track::Track& track) : objects_(track.objects) {}

  void update(const SoundFrame& frame) override;

 private:
  void listen_to_props(audio::Mixer& mixer, const netcode::RaceView& view,
                       const netcode::RaceView& last) const;
  void hold_hazards(audio::Mixer& mixer, const netcode::RaceView& view) const;

  const track::Objects& objects_;
};

}  // namespace hairpin::present
