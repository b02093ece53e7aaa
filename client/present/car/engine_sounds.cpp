#include "client/present/car/engine_sounds.hpp"

namespace hairpin::present {
namespace {

void hold_motor(audio::Mixer& mixer, int racer, const car::State& state, audio::Cue cue) {
  const float turning = std::min(std::abs(state.forward_speed()) / 10, 1.5F);
  cue.sound = "motor";
  cue.bus = audio::Bus::engines;
  cue.gain *= 0.12F * (turning + state.controls.throttle());
  cue.pitch *= 0.5F + 1.8F * turning;
  cue.near /= 3;
  mixer.hold(racer, cue);
}

void hold_engine(audio::Mixer& mixer, int racer, const ShownCar& car, const car::State& state,
                 audio::Cue cue) {
  const float load = state.shift_ticks > 0 ? 0 : state.controls.throttle();
  const float gain = cue.gain * (0.6F + 0.4F * state.rpm / car.settings.engine.limit_rpm);
  cue.bus = audio::Bus::engines;
  cue.pitch *= state.rpm / audio::engine_wave_rpm;
  for (const bool under_load : {false, true}) {
    cue.sound = audio::engine_sound(car.cylinders, under_load);
    cue.gain = gain * (under_load ? 0.5F * load : 0.22F * (1 - load));
    mixer.hold(racer, cue);
  }
}

}  // namespace

void EngineSounds::update(const SoundFrame& frame) {
  for (int racer = 0; racer < std::ssize(frame.view.racers); ++racer) {
    if (frame.view.racers[racer].status.absent) {
      continue;
    }
    const car::State& state = car_in(frame.view.racers[racer]).state();
    if (const ShownCar& car = cars_.of(racer); car.is_electric()) {
      hold_motor(frame.mixer, racer, state, frame.cue_at(racer));
    } else {
      hold_engine(frame.mixer, racer, car, state, frame.cue_at(racer));
    }
  }
}

}  // namespace hairpin::present
