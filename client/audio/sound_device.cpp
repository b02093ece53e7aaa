#include "client/audio/sound_device.hpp"

#include <array>

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

namespace hairpin::audio {

std::unique_ptr<SoundDevice> SoundDevice::open_speakers() {
  return with_context(alcOpenDevice(nullptr), nullptr);
}

std::unique_ptr<SoundDevice> SoundDevice::open_loopback() {
  const std::array<ALCint, 7> format{ALC_FORMAT_CHANNELS_SOFT,
                                     ALC_STEREO_SOFT,
                                     ALC_FORMAT_TYPE_SOFT,
                                     ALC_FLOAT_SOFT,
                                     ALC_FREQUENCY,
                                     sample_rate,
                                     0};
  return with_context(alcLoopbackOpenDeviceSOFT(nullptr), format.data());
}

std::unique_ptr<SoundDevice> SoundDevice::with_context(ALCdevice* device, const int* attributes) {
  if (device == nullptr) {
    return nullptr;
  }
  ALCcontext* context = alcCreateContext(device, attributes);
  if (context == nullptr) {
    alcCloseDevice(device);
    return nullptr;
  }
  alcMakeContextCurrent(context);
  return std::unique_ptr<SoundDevice>(new SoundDevice(device, context));
}

SoundDevice::~SoundDevice() {
  alcMakeContextCurrent(nullptr);
  alcDestroyContext(context_);
  alcCloseDevice(device_);
}

std::vector<float> SoundDevice::render(int frames) {
  std::vector<float> samples(2 * static_cast<std::size_t>(frames));
  alcRenderSamplesSOFT(device_, samples.data(), frames);
  return samples;
}

}  // namespace hairpin::audio
