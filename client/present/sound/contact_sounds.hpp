#pragma once

#include "client/present/presenter.hpp"

namespace hairpin::present {

audio::Material sound_of(track::Material material);

/// Rings both materials. An impact is louder the more energy it has, and deeper the more mass.
void play_impact(audio::Mixer& mixer, std::array<audio::Material, 2> materials, float kilograms,
                 float speed, Vec3 position);

/// The distance in metres from a racer to the nearest other one.
float nearest_rival(const netcode::RaceView& view, int racer);

/// The sounds of racers rolling or sliding on the ground, landing, and hitting things.
class ContactSounds : public Sounds {
 public:
  /// `own` is what the racers are made of. The presenter must outlive this.
  ContactSounds(const Presenter& presenter, audio::Material own)
      : presenter_(presenter), own_(own), racers_(presenter.settings().entrants.size()) {}

  void update(const SoundFrame& frame) override;

 private:
  struct Racer {
    float falling = 0;    ///< m/s, in the last frame
    double hit_at = -9;   ///< s
    float hit_speed = 0;  ///< m/s
  };

  void listen_for_hits(audio::Mixer& mixer, const netcode::RaceView& view, int racer);

  const Presenter& presenter_;
  audio::Material own_;
  std::vector<Racer> racers_;
};

}  // namespace hairpin::present
