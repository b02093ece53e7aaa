#pragma once

#include <memory>
#include <vector>

#include "client/audio/sounds.hpp"

struct ALCdevice_struct;
struct ALCcontext_struct;

namespace hairpin::audio {

/// An OpenAL device, whose context is current for as long as it lives.
class SoundDevice {
 public:
  /// The default output. Null if there is none, which is no error: the game is then silent.
  static std::unique_ptr<SoundDevice> open_speakers();

  /// Plays to nothing until `render` is called, so that a test can measure what would be heard.
  static std::unique_ptr<SoundDevice> open_loopback();

  SoundDevice(const SoundDevice&) = delete;
  SoundDevice& operator=(const SoundDevice&) = delete;
  ~SoundDevice();

  /// The next `frames` of a loopback device: left and right in turn.
  std::vector<float> render(int frames);

 private:
  SoundDevice(ALCdevice_struct* device, ALCcontext_struct* context)
      : device_(device), context_(context) {}
  static std::unique_ptr<SoundDevice> with_context(ALCdevice_struct* device,
                                                   std::vector<int> attributes);

  ALCdevice_struct* device_;
  ALCcontext_struct* context_;
};

}  // namespace hairpin::audio
