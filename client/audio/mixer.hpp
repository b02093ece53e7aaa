#pragma once

#include <memory>
#include <optional>

#include "client/audio/sounds.hpp"
#include "client/audio/volumes.hpp"

namespace hairpin::audio {

/// A sound, and how it is to be played.
struct Cue {
  std::string sound;
  Bus bus = Bus::effects;
  float gain = 1;
  float pitch = 1;
  std::optional<Vec3> position = {};  ///< If empty, the sound has no direction.
  Vec3 velocity{0};
  float near = 4;      ///< m within which it is at its full gain; beyond, that falls with distance
  float range = 400;   ///< m at which it has faded out
  float priority = 1;  ///< Multiplied by loudness, to decide which get a voice.
};

/// Where the listener is.
struct Listener {
  Vec3 position{0};
  Vec3 forward = x_axis;
  Vec3 up = z_axis;
  Vec3 velocity{0};
};

/// Gives OpenAL's voices to the sounds that matter most. A SoundDevice must be open for as long as
/// it lives.
class Mixer {
 public:
  static constexpr int voice_count = 40;

  explicit Mixer(const Waves& waves);
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer();

  /// Keeps a loop going until an `update` before which it was not held. `owner` tells apart those
  /// that have the same sound.
  void hold(int owner, Cue cue);
  /// Plays a sound once, if it can get a voice at the next `update`.
  void play(Cue cue);

  /// The loudness of each layer of the music, which it reaches over a second or two.
  void set_music(const std::array<float, layer_count>& layers) { music_wanted_ = layers; }

  /// Once a frame.
  void update(const Listener& listener, const Volumes& volumes, float seconds);

 private:
  using Key = std::pair<std::string, int>;
  class Source;

  struct Request {
    Cue cue;
    bool loops;
    float gain = 0;  ///< As it reaches the listener.
  };

  void choose(const Listener& listener, const Volumes& volumes);

  std::map<std::string, unsigned> buffers_;
  std::map<Key, Request> requests_;
  std::map<Key, std::unique_ptr<Source>> voices_;
  std::vector<std::unique_ptr<Source>> music_;
  std::array<float, layer_count> music_wanted_{};
  std::array<float, layer_count> music_gains_{};
  float headroom_ = 1;
  int shots_ = 0;
};

}  // namespace hairpin::audio
