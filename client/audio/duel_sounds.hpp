#pragma once

#include "client/audio/mixer.hpp"
#include "client/session/race_view.hpp"

namespace hairpin::audio {

/// What a duel adds to a race's sound: each blade by its speed, parries, hits and rounds.
class DuelSounds {
 public:
  /// Once a frame.
  void update(Mixer& mixer, const session::RaceView& view);

 private:
  std::optional<session::RaceView> last_;
};

}  // namespace hairpin::audio
