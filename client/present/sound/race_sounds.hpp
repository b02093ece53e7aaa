#pragma once

#include "client/present/presenter.hpp"
#include "core/track/emitters.hpp"

namespace hairpin::present {

/// The layers of the music in the menus.
inline constexpr std::array<float, audio::layer_count> menu_music{1, 0.7F, 0, 0.25F};

/// The layers of the music in a race: chords on the grid, bass and drums from the green light, and
/// the lead in a close fight or on the last lap.
std::array<float, audio::layer_count> music_for(const netcode::RaceView& view, bool last_lap);

/// Keeps playing the emitters that have the listener in their range.
void hold_emitters(audio::Mixer& mixer, std::span<const track::SoundEmitter> emitters,
                   Vec3 listener);

/// Makes the sounds that all modes share, and each mode's own. It takes a moment, and is safe on
/// any thread.
audio::Waves synthesise_sounds();

/// Tells a mixer what one race sounds like. The presenter must outlive it.
class RaceSounds {
 public:
  explicit RaceSounds(const Presenter& presenter);

  /// Call once a frame. `pace` is how fast the race is shown: 1 unless it is a replay.
  void update(audio::Mixer& mixer, const netcode::RaceView& view, const audio::Listener& listener,
              float pace = 1);

 private:
  const Presenter& presenter_;
  SoundsList parts_;
  std::optional<netcode::RaceView> last_;
};

}  // namespace hairpin::present
