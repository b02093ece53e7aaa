#include "client/audio/mixer.hpp"

#include <AL/al.h>

namespace hairpin::audio {
namespace {

constexpr float faintest = 0.002F;
constexpr float loudest_together = 0.75F;  // Of the root of the sum of the squared gains.

}  // namespace

class Mixer::Source {
 public:
  Source(ALuint buffer, bool loops) {
    alGenSources(1, &id_);
    alSourcei(id_, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcei(id_, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    alSourcei(id_, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcef(id_, AL_GAIN, 0);
  }
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source() { alDeleteSources(1, &id_); }

  ALuint id() const { return id_; }

  bool has_ended() const {
    ALint state = AL_STOPPED;
    alGetSourcei(id_, AL_SOURCE_STATE, &state);
    return state == AL_STOPPED;
  }

  void set(const Cue& cue, float gain) const {
    const Vec3 position = cue.position.value_or(Vec3(0));
    alSourcei(id_, AL_SOURCE_RELATIVE, cue.position ? AL_FALSE : AL_TRUE);
    alSourcefv(id_, AL_POSITION, &position.x);
    alSourcefv(id_, AL_VELOCITY, &cue.velocity.x);
    alSourcef(id_, AL_PITCH, std::clamp(cue.pitch, 0.1F, 4.0F));
    alSourcef(id_, AL_GAIN, gain);
  }

 private:
  ALuint id_ = 0;
};

Mixer::Mixer(const Waves& waves) {
  alDistanceModel(AL_NONE);  // The mixer works out loudness itself, to choose voices by.
  for (const auto& [name, wave] : waves) {
    std::vector<std::int16_t> samples(wave.size());
    std::ranges::transform(wave, samples.begin(), [](float value) {
      return static_cast<std::int16_t>(value * INT16_MAX);
    });
    alGenBuffers(1, &buffers_[name]);
    alBufferData(buffers_[name], AL_FORMAT_MONO16, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof samples[0]), sample_rate);
  }
  std::array<ALuint, layer_count> layers{};
  for (int layer = 0; layer < layer_count; ++layer) {
    music_.push_back(
        std::make_unique<Source>(buffers_.at(music_sound(static_cast<Layer>(layer))), true));
    layers.at(layer) = music_.back()->id();
  }
  alSourcePlayv(layer_count, layers.data());  // In one call, so that they keep in step.
}

Mixer::~Mixer() {
  voices_.clear();
  music_.clear();
  for (const auto& [name, buffer] : buffers_) {
    alDeleteBuffers(1, &buffer);
  }
}

void Mixer::hold(int owner, Cue cue) {
  const Key key(cue.sound, owner);
  requests_.insert_or_assign(key, Request{std::move(cue), true});
}

void Mixer::play(Cue cue) {
  const Key key(cue.sound, --shots_);
  requests_.emplace(key, Request{std::move(cue), false});
}

/// Leaves only the requests that get a voice.
void Mixer::choose(const Listener& listener, const Volumes& volumes) {
  std::multimap<float, Key, std::greater<>> by_claim;
  for (auto& [key, request] : requests_) {
    const Cue& cue = request.cue;
    const float distance =
        glm::distance(cue.position.value_or(listener.position), listener.position);
    request.gain = cue.gain * volumes.gain(cue.bus) * cue.near / std::max(distance, cue.near) *
                   (1 - glm::smoothstep(0.6F * cue.range, cue.range, distance));
    // Favour a sound that is playing, so that two of equal loudness do not take turns.
    by_claim.emplace(request.gain * cue.priority * (voices_.contains(key) ? 1.3F : 1), key);
  }
  int given = 0;
  for (const auto& [claim, key] : by_claim) {
    if (claim < faintest || ++given > voice_count) {
      requests_.erase(key);
    }
  }
}

void Mixer::update(const Listener& listener, const Volumes& volumes, float seconds) {
  std::erase_if(requests_, [&](const auto& each) {
    return voices_.contains(each.first) && voices_.at(each.first)->has_ended();
  });
  choose(listener, volumes);
  std::erase_if(voices_, [&](const auto& each) { return !requests_.contains(each.first); });

  // All is turned down at once when it would be too loud together, and comes back slowly.
  float power = 0;
  for (const auto& [key, request] : requests_) {
    power += square(request.gain);
  }
  headroom_ = std::min({headroom_ + seconds, 1.0F, loudest_together / std::sqrt(power + 1e-6F)});

  const std::array facing{listener.forward, listener.up};
  alListenerfv(AL_ORIENTATION, &facing[0].x);
  alListenerfv(AL_POSITION, &listener.position.x);
  alListenerfv(AL_VELOCITY, &listener.velocity.x);
  for (const auto& [key, request] : requests_) {
    std::unique_ptr<Source>& voice = voices_[key];
    const bool is_new = !voice;
    if (is_new) {
      voice = std::make_unique<Source>(buffers_.at(key.first), request.loops);
    }
    voice->set(request.cue, request.gain * headroom_);
    if (is_new) {
      // Loops in step would sound like one loud one. Each is at least a second long.
      alSourcei(voice->id(), AL_SAMPLE_OFFSET, request.loops ? key.second * 1237 % 40'000 : 0);
      alSourcePlay(voice->id());
    }
  }
  for (int layer = 0; layer < layer_count; ++layer) {
    float& gain = music_gains_.at(layer);
    gain = approach(gain, music_wanted_.at(layer), 0.6F * seconds);
    music_[layer]->set({}, 0.3F * gain * volumes.gain(Bus::music) * headroom_);
  }
  std::erase_if(requests_, [](const auto& each) { return each.second.loops; });
}

}  // namespace hairpin::audio
