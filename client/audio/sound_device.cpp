#include "client/audio/sound_device.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

namespace hairpin::audio {

std::unique_ptr<SoundDevice> SoundDevice::open_speakers() {
  return with_context(alcOpenDevice(nullptr), {});
}

std::unique_ptr<SoundDevice> SoundDevice::open_loopback() {
  return with_context(alcLoopbackOpenDeviceSOFT(nullptr),
                      {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                       ALC_FLOAT_SOFT, ALC_FREQUENCY, sample_rate});
}

std::unique_ptr<SoundDevice> SoundDevice::with_context(ALCdevice* device,
                                                       std::vector<int> attributes) {
  if (device == nullptr) {
    return nullptr;
  }
  // The mixer leaves headroom, and the limiter takes the odd peak that is still over.
  attributes.insert(attributes.end(), {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0});
  ALCcontext* context = alcCreateContext(device, attributes.data());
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
