#pragma once

#include "client/audio/mixer.hpp"
#include "client/netcode/race_view.hpp"

namespace hairpin::audio {

Material sound_of(track::Material material);

/// What the modes in open country add to a race's sound: props that are struck or break, hazards,
/// coins, power-ups, gates, tricks and the clock. The track must outlive it.
class CountrySounds {
 public:
  CountrySounds(const track::Track& track, const rules::RaceSettings& settings)
      : track_(track), event_(track.event(settings.event)) {}

  /// Once a frame.
  void update(Mixer& mixer, const netcode::RaceView& view);

 private:
  void listen_to_props(Mixer& mixer, const netcode::RaceView& view) const;
  void hold_hazards(Mixer& mixer, const netcode::RaceView& view) const;

  const track::Track& track_;
  const track::Event& event_;
  std::optional<double> last_seconds_;
  std::vector<sim::PropState> last_props_;
  int announced_to_ = 0;  ///< The tick of the latest event.
};

}  // namespace hairpin::audio
