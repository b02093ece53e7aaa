#pragma once

#include <future>

#include "client/audio/sound_device.hpp"
#include "client/shell/game.hpp"

namespace hairpin::shell {

/// All that the game sounds like. It is silent with no sound device, and for its first moments,
/// while the sounds are made.
class Soundtrack {
 public:
  Soundtrack();

  bool has_device() const { return speakers_ != nullptr; }

  /// Once a frame. `menu_sound` may be empty.
  void update(const Game& game, const std::string& menu_sound, float seconds);
  /// The same with no game: a race, if there is one, and the music as it last was.
  void update(present::Presentation* race, const audio::Volumes& volumes, float seconds);

 private:
  bool is_ready();

  std::unique_ptr<audio::SoundDevice> speakers_;
  std::future<std::map<std::string, audio::Wave>> waves_;
  std::optional<audio::Mixer> mixer_;
};

}  // namespace hairpin::shell
