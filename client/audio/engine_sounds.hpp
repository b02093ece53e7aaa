#pragma once

#include <vector>

#include "client/session/race_view.hpp"

namespace hairpin::audio {

/// One engine note for each car of a race, heard from the player's. Needs a SoundDevice to be open.
class EngineSounds {
 public:
  explicit EngineSounds(int cars);
  EngineSounds(const EngineSounds&) = delete;
  EngineSounds& operator=(const EngineSounds&) = delete;
  ~EngineSounds();

  /// Pitch follows the revs, and loudness the throttle. `volume` is 0 to 1.
  void update(const session::RaceView& view, float volume);

 private:
  unsigned buffer_ = 0;
  std::vector<unsigned> sources_;
};

}  // namespace hairpin::audio
