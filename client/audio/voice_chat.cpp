#include "client/audio/voice_chat.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <opus.h>

namespace hairpin::audio {
namespace {

constexpr int frame_samples = voice_rate / wire::voice_frames_per_second;
constexpr int voice_bits_a_second = 20'000;

}  // namespace

Microphone default_microphone() {
  return [device = std::shared_ptr<ALCdevice>(), tried = false](bool recording) mutable {
    if (!recording) {
      device.reset();
    } else if (!tried) {
      if (ALCdevice* opened =
              alcCaptureOpenDevice(nullptr, voice_rate, AL_FORMAT_MONO16, voice_rate)) {
        device.reset(opened, alcCaptureCloseDevice);
        alcCaptureStart(opened);
      }
    }
    tried = recording;
    std::vector<std::int16_t> samples;
    if (device) {
      ALCint count = 0;
      alcGetIntegerv(device.get(), ALC_CAPTURE_SAMPLES, 1, &count);
      samples.resize(count);
      alcCaptureSamples(device.get(), samples.data(), count);
    }
    return samples;
  };
}

/// One other player's voice.
class VoiceChat::Speaker {
 public:
  Speaker() : decoder_(opus_decoder_create(voice_rate, 1, nullptr), opus_decoder_destroy) {
    alGenSources(1, &source_);
    alSourcei(source_, AL_SOURCE_RELATIVE, AL_TRUE);
    alGenBuffers(buffer_count, buffers_.data());
    spare_.assign(buffers_.begin(), buffers_.end());
  }
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker() {
    alDeleteSources(1, &source_);
    alDeleteBuffers(buffer_count, buffers_.data());
  }

  /// A frame that comes late is dropped, and Opus makes up for one or two that were lost.
  void say(const wire::VoiceMessage& voice) {
    const auto lost = static_cast<std::int16_t>(voice.number - next_);
    if (is_speaking() && lost < 0) {
      return;
    }
    next_ = voice.number + 1;
    for (ALint done = property(AL_BUFFERS_PROCESSED); done > 0; --done) {
      alSourceUnqueueBuffers(source_, 1, &spare_.emplace_back());
    }
    if (is_speaking()) {
      for (int frame = 0; frame < std::min<int>(lost, 2); ++frame) {
        decode({});
      }
    } else {
      queue(Samples{});  // Twice, for room to ride out the network's jitter.
      queue(Samples{});
    }
    decode(voice.frame);
    if (!is_speaking()) {
      alSourcePlay(source_);
    }
  }

  bool is_speaking() const { return property(AL_SOURCE_STATE) == AL_PLAYING; }
  void set_gain(float gain) const { alSourcef(source_, AL_GAIN, gain); }

 private:
  static constexpr int buffer_count = 10;
  using Samples = std::array<std::int16_t, frame_samples>;

  ALint property(ALenum name) const {
    ALint value = 0;
    alGetSourcei(source_, name, &value);
    return value;
  }

  void decode(ByteView frame) {
    Samples samples{};
    if (opus_decode(decoder_.get(), frame.empty() ? nullptr : unsigned_data(frame),
                    static_cast<int>(frame.size()), samples.data(), frame_samples, 0) > 0) {
      queue(samples);
    }
  }

  void queue(const Samples& samples) {
    if (!spare_.empty()) {
      alBufferData(spare_.back(), AL_FORMAT_MONO16, samples.data(), sizeof samples, voice_rate);
      alSourceQueueBuffers(source_, 1, &spare_.back());
      spare_.pop_back();
    }
  }

  std::unique_ptr<OpusDecoder, decltype(&opus_decoder_destroy)> decoder_;
  ALuint source_ = 0;
  std::array<ALuint, buffer_count> buffers_{};
  std::vector<ALuint> spare_;
  std::uint16_t next_ = 0;
};

VoiceChat::VoiceChat(Microphone microphone, Send send)
    : microphone_(std::move(microphone)),
      send_(std::move(send)),
      encoder_(opus_encoder_create(voice_rate, 1, OPUS_APPLICATION_VOIP, nullptr),
               opus_encoder_destroy) {
  opus_encoder_ctl(encoder_.get(), OPUS_SET_BITRATE_REQUEST, voice_bits_a_second);
  opus_encoder_ctl(encoder_.get(), OPUS_SET_COMPLEXITY_REQUEST, 4);
}

VoiceChat::~VoiceChat() = default;

void VoiceChat::update(double now) {
  constexpr double reminder_interval = 0.5;  // s, since any one message may be lost
  const bool recording = talking;
  const std::vector<std::int16_t> samples = microphone_(recording);
  recorded_.insert(recorded_.end(), samples.begin(), samples.end());
  if (!recording) {
    recorded_.clear();
  }
  // One frame a call, which is more than enough, and keeps within the server's quota.
  if (std::ssize(recorded_) >= frame_samples) {
    Bytes frame(wire::max_voice_bytes, 0);
    frame.resize(std::max(opus_encode(encoder_.get(), recorded_.data(), frame_samples,
                                      writable_data(frame), wire::max_voice_bytes),
                          0));
    recorded_.erase(recorded_.begin(), recorded_.begin() + frame_samples);
    send_({hears, 0, frames_sent_++, frame});
    sent_at_ = now;
  }
  has_asked_ = has_asked_ || hears != 0;
  if (has_asked_ && now > sent_at_ + reminder_interval) {
    send_({hears});
    sent_at_ = now;
  }
  std::erase_if(speakers_, [&](const auto& each) { return (hears >> each.first & 1U) == 0; });
  std::uint32_t speaking = 0;
  for (const auto& [seat, speaker] : speakers_) {
    speaker->set_gain(gain);
    speaking |= speaker->is_speaking() ? 1U << seat : 0;
  }
  speaking_ = speaking;
}

void VoiceChat::receive(const wire::VoiceMessage& voice) {
  if (voice.speaker < 32 && (hears >> voice.speaker & 1U) != 0 && !voice.frame.empty()) {
    std::unique_ptr<Speaker>& speaker = speakers_[voice.speaker];
    if (!speaker) {
      speaker = std::make_unique<Speaker>();
    }
    speaker->say(voice);
  }
}

}  // namespace hairpin::audio
