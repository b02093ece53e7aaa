#pragma once

#include "client/audio/mixer.hpp"
#include "client/netcode/race_view.hpp"

namespace hairpin::audio {

/// What a duel adds to a race's sound: each blade by its speed, parries, hits and rounds.
class DuelSounds {
 public:
  /// Once a frame.
  void update(Mixer& mixer, const netcode::RaceView& view);

 private:
  std::optional<netcode::RaceView> last_;
};

}  // namespace hairpin::audio
