#pragma once

#include <future>

#include "client/audio/sound_device.hpp"
#include "client/present/presentation.hpp"

namespace hairpin::shell {

/// All that the game sounds like. It is silent with no sound device, and for its first moments,
/// while the sounds are made.
class Soundtrack {
 public:
  Soundtrack();

  bool has_device() const { return speakers_ != nullptr; }

  /// Call before `update`. Asks for the menus' music, which a running race replaces with its own,
  /// and plays `sound` unless it is empty.
  void play_menus(const std::string& sound);
  /// Call once a frame. `race` may be null.
  void update(present::Presentation* race, const audio::Volumes& volumes, float seconds);

 private:
  bool is_ready();

  std::unique_ptr<audio::SoundDevice> speakers_;
  std::future<std::map<std::string, audio::Wave>> waves_;
  std::optional<audio::Mixer> mixer_;
};

}  // namespace hairpin::shell
