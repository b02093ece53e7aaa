#include "client/audio/engine_sounds.hpp"

#include <AL/al.h>

#include "client/audio/engine_wave.hpp"
#include "client/audio/sound_device.hpp"

namespace hairpin::audio {

EngineSounds::EngineSounds(int cars) : sources_(cars) {
  const std::vector<std::int16_t> wave = engine_wave();
  alGenBuffers(1, &buffer_);
  alBufferData(buffer_, AL_FORMAT_MONO16, wave.data(),
               static_cast<ALsizei>(wave.size() * sizeof wave[0]), sample_rate);
  alGenSources(cars, sources_.data());
  for (int car = 0; car < cars; ++car) {
    const ALuint source = sources_[car];
    alSourcei(source, AL_BUFFER, static_cast<ALint>(buffer_));
    alSourcei(source, AL_LOOPING, AL_TRUE);
    alSourcef(source, AL_GAIN, 0);
    alSourcef(source, AL_REFERENCE_DISTANCE, 3);
    // Engines in step would sound like one loud engine.
    alSourcei(source, AL_SAMPLE_OFFSET, car * 1237 % static_cast<ALint>(wave.size()));
    alSourcePlay(source);
  }
}

EngineSounds::~EngineSounds() {
  alDeleteSources(static_cast<ALsizei>(sources_.size()), sources_.data());
  alDeleteBuffers(1, &buffer_);
}

void EngineSounds::update(const session::RaceView& view, float volume) {
  const sim::CarState& own = view.own().car;
  const std::array<Vec3, 2> facing{own.pose.forward(), own.pose.up()};
  alListenerfv(AL_ORIENTATION, &facing[0].x);
  alListenerfv(AL_POSITION, &own.pose.position.x);
  alListenerfv(AL_VELOCITY, &own.velocity.x);
  alListenerf(AL_GAIN, volume);
  for (int i = 0; i < std::ssize(sources_); ++i) {
    const sim::CarState& car = view.racers.at(i).car;
    const float load = car.shift_ticks > 0 ? 0 : car.controls.throttle();
    const Vec3 position = car.pose.to_world(0.5F * x_axis);
    alSourcef(sources_[i], AL_PITCH, std::max(car.rpm / engine_wave_rpm, 0.1F));
    alSourcef(sources_[i], AL_GAIN, (i == view.seat ? 0.4F : 0.25F) * (0.5F + 0.5F * load));
    alSourcefv(sources_[i], AL_POSITION, &position.x);
    alSourcefv(sources_[i], AL_VELOCITY, &car.velocity.x);
  }
}

}  // namespace hairpin::audio
