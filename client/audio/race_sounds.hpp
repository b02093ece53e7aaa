#pragma once

#include "client/audio/mixer.hpp"
#include "client/netcode/race_view.hpp"

namespace hairpin::audio {

/// The layers of the music in the menus.
inline constexpr std::array<float, layer_count> menu_music{1, 0.7F, 0, 0.25F};

/// Chords on the grid, bass and drums from the green light, and the lead in a close fight or on the
/// last lap.
std::array<float, layer_count> music_for(const netcode::RaceView& view, bool last_lap);

/// Both things ring. It is louder the more energy there is in it, and deeper the more mass.
void play_impact(Mixer& mixer, std::array<Material, 2> materials, float kilograms, float speed,
                 Vec3 position);

/// The emitters that are in range, wherever the listener is.
void hold_emitters(Mixer& mixer, std::span<const track::Emitter> emitters, Vec3 listener);

/// Tells a mixer what one race sounds like.
class RaceSounds {
 public:
  explicit RaceSounds(const rules::RaceSettings& settings);

  /// Once a frame. `pace` is how fast the race is shown: 1 unless it is a replay.
  void update(Mixer& mixer, const netcode::RaceView& view, const Ears& ears, float pace = 1);

 private:
  struct Car {
    sim::CarSettings settings;
    int cylinders;
    float falling = 0;  ///< m/s, when last heard
    double hit_at = -9;
    float hit_speed = 0;
  };

  void hold_engine(Mixer& mixer, int racer, const sim::CarState& state, Cue cue) const;
  void listen_for_hits(Mixer& mixer, const netcode::RaceView& view, int racer);
  void announce(Mixer& mixer, const netcode::RaceView& view) const;

  std::vector<Car> cars_;
  bool snowing_;
  std::optional<double> last_seconds_;
  int last_lap_start_ms_ = 0;
  bool was_finished_ = false;
};

}  // namespace hairpin::audio
