#include <complex>

#include "client/audio/engine_sounds.hpp"
#include "client/audio/sound_device.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

/// The strongest tone in the left channel, from 40 to 600 Hz.
int strongest_hertz(const std::vector<float>& stereo) {
  int best = 0;
  double strongest = 0;
  for (int hertz = 40; hertz <= 600; hertz += 2) {
    std::complex<double> sum;
    for (std::size_t i = 0; i < stereo.size(); i += 16) {
      sum +=
          std::polar(1.0, std::numbers::pi * hertz * static_cast<double>(i) / audio::sample_rate) *
          double{stereo[i]};
    }
    best = std::abs(sum) > strongest ? hertz : best;
    strongest = std::max(strongest, std::abs(sum));
  }
  return best;
}

TEST(EngineSound, ItsPitchIsTheFiringRateAndItIsLouderUnderLoad) {
  const auto device = audio::SoundDevice::open_loopback();
  ASSERT_TRUE(device);
  audio::EngineSounds sounds(1);
  session::RaceView view{wire::Phase::running, 0, 0, {{}}};
  const auto listen = [&](float rpm, float throttle) {
    view.racers[0].car.rpm = rpm;
    view.racers[0].car.controls.set_throttle(throttle);
    sounds.update(view, 1);
    device->render(audio::sample_rate / 10);
    return device->render(audio::sample_rate / 4);
  };
  for (const float rpm : {2000.0F, 5000.0F, 8000.0F}) {
    EXPECT_NEAR(strongest_hertz(listen(rpm, 1)), rpm / 60 * 3, 3);
  }
  const float loud = std::ranges::max(listen(5000, 1));
  EXPECT_GT(loud, 1.5F * std::ranges::max(listen(5000, 0)));
  EXPECT_LT(loud, 1);
}

}  // namespace
}  // namespace hairpin::test
