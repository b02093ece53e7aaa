#include <complex>

#include "client/audio/sound_device.hpp"
#include "client/audio/voice_chat.hpp"
#include "client/present/duel/duel_sounds.hpp"
#include "client/present/presenters.hpp"
#include "client/present/sound/contact_sounds.hpp"
#include "client/present/sound/race_sounds.hpp"
#include "core/modes/duel/state.hpp"
#include "tests/client/racers.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using audio::Bus;
using Stereo = std::vector<float>;

/// Of the left channel.
double strength_at(const Stereo& stereo, double hertz) {
  const std::complex<double> turn =
      std::polar(1.0, 2 * std::numbers::pi * hertz / audio::sample_rate);
  std::complex<double> phase = 1;
  std::complex<double> sum;
  for (std::size_t i = 0; i < stereo.size(); i += 2) {
    sum += (phase *= turn) * double{stereo[i]};
  }
  return std::abs(sum) / static_cast<double>(stereo.size());
}

int strongest_hertz(const Stereo& stereo, int from = 60, int to = 560) {
  std::map<double, int> by_strength;
  for (int hertz = from; hertz <= to; hertz += 2) {
    by_strength[strength_at(stereo, hertz)] = hertz;
  }
  return by_strength.rbegin()->second;
}

double loudness(const Stereo& stereo, std::size_t channel = 0) {
  double power = 0;
  for (std::size_t i = channel; i < stereo.size(); i += 2) {
    power += square(stereo[i]);
  }
  return std::sqrt(2 * power / static_cast<double>(stereo.size()));
}

/// The share of the sound in each octave from 60 Hz, whatever its loudness.
std::array<double, 6> timbre(const Stereo& stereo) {
  std::array<double, 6> octaves{};
  double total = 0;
  for (int step = 0; step < 72; ++step) {
    const double hertz = 60 * std::exp2(step / 12.0);
    const double strength = strength_at(stereo, hertz) * std::sqrt(hertz);
    octaves.at(step / 12) += strength;
    total += strength;
  }
  for (double& octave : octaves) {
    octave /= total;
  }
  return octaves;
}

double difference(const std::array<double, 6>& first, const std::array<double, 6>& second) {
  double sum = 0;
  for (std::size_t octave = 0; octave < first.size(); ++octave) {
    sum += std::abs(first.at(octave) - second.at(octave));
  }
  return sum;
}

class Sound : public testing::Test {
 protected:
  Sound() {
    volumes.levels.fill(1);
    seat(1);
  }

  void seat(int cars) {
    presenter = present::make_presenter(*shipped_track(), settings_on(*shipped_track(), cars));
    sounds.emplace(*presenter);
    view = view_of_cars(cars);
  }

  void hear_only(Bus bus) {
    volumes.levels.fill(0);
    volumes[Bus::master] = volumes[bus] = 1;
  }

  /// In frames of a fiftieth of a second.
  Stereo run(int frames) {
    Stereo heard;
    for (int frame = 0; frame < frames; ++frame) {
      view.seconds += 0.02;
      sounds->update(mixer, view, listener);
      present::hold_emitters(mixer, emitters, listener.position);
      mixer.update(listener, volumes, 0.02F);
      std::ranges::copy(device->render(audio::sample_rate / 50), std::back_inserter(heard));
    }
    return heard;
  }

  /// Once it has settled.
  Stereo listen() {
    run(5);
    return run(13);
  }

  void rev(int racer, float rpm, float throttle = 1) {
    car_of(view.racers[racer]).state().rpm = rpm;
    car_of(view.racers[racer]).state().controls.set_throttle(throttle);
  }

  std::unique_ptr<audio::SoundDevice> device = audio::SoundDevice::open_loopback();
  audio::Mixer mixer{present::synthesise_sounds()};
  std::unique_ptr<present::Presenter> presenter;
  std::optional<present::RaceSounds> sounds;
  netcode::RaceView view;
  std::vector<track::SoundEmitter> emitters;
  audio::Listener listener;
  audio::Volumes volumes;
};

TEST_F(Sound, AnEnginesPitchIsItsFiringRateAndItIsLouderUnderLoad) {
  hear_only(Bus::engines);
  for (const float rpm : {2000.0F, 5000.0F, 8000.0F}) {
    rev(0, rpm);
    EXPECT_NEAR(strongest_hertz(listen()), rpm / 60 * 3, 3);
  }
  const double loaded = loudness(listen());
  rev(0, 8000, 0);
  EXPECT_GT(loaded, 1.5 * loudness(listen()));
  volumes[Bus::engines] = 0;
  EXPECT_LT(loudness(listen()), 1e-4);
}

TEST_F(Sound, ASwingIsLouderAndHigherTheFasterItIsAndAStillBladeIsSilent) {
  hear_only(Bus::effects);
  seat(2);
  duel::State fight;
  view.mode_state = race::ModeStateOf(fight).clone();
  present::DuelSounds duel;
  const auto swing = [&](float speed) {
    Stereo heard;
    for (int frame = 0; frame < 30; ++frame) {
      const netcode::RaceView last = view;
      view.seconds += 0.02;
      fight.fighters[0].blade.hand.z = frame % 2 == 0 ? 0.02F * speed : 0;
      view.mode_state = race::ModeStateOf(fight).clone();
      duel.update({mixer, view, &last});
      mixer.update(listener, volumes, 0.02F);
      std::ranges::copy(device->render(audio::sample_rate / 50), std::back_inserter(heard));
    }
    return Stereo(heard.begin() + std::ssize(heard) / 2, heard.end());
  };
  const Stereo still = swing(0);
  const Stereo slow = swing(8);
  const Stereo fast = swing(20);
  EXPECT_GT(loudness(slow), 3 * loudness(still));
  EXPECT_GT(loudness(fast), 4 * loudness(slow));
  EXPECT_LT(timbre(fast)[3], 0.8 * timbre(slow)[3]);
}

TEST_F(Sound, ACarIsHeardOnItsSideAndFainterFromAfar) {
  hear_only(Bus::engines);
  rev(0, 5000);
  car_of(view.racers[0]).state().pose.position = 10.0F * y_axis;
  const Stereo left = listen();
  car_of(view.racers[0]).state().pose.position = -40.0F * y_axis;
  const Stereo right = listen();
  EXPECT_GT(loudness(left, 0), 2 * loudness(left, 1));
  EXPECT_GT(loudness(right, 1), 2 * loudness(right, 0));
  EXPECT_NEAR(loudness(left, 0) / loudness(right, 1), 4, 0.5);
}

TEST_F(Sound, APassingCarDropsInPitchAsDopplerHasIt) {
  hear_only(Bus::engines);
  rev(0, 6000);
  car_of(view.racers[0]).state().velocity = -50.0F * x_axis;
  car_of(view.racers[0]).state().pose.position = 40.0F * x_axis;
  EXPECT_NEAR(strongest_hertz(listen()), 300 * 343.0 / (343 - 50), 3);
  car_of(view.racers[0]).state().pose.position = -40.0F * x_axis;
  EXPECT_NEAR(strongest_hertz(listen()), 300 * 343.0 / (343 + 50), 3);
}

TEST_F(Sound, EachSurfaceHasItsOwnAndASlideSqueals) {
  hear_only(Bus::effects);
  car_of(view.racers[0]).state().velocity = listener.velocity = 28.0F * x_axis;
  std::vector<std::array<double, 6>> timbres;
  for (std::size_t surface = 0; surface < track::surface_traits.size(); ++surface) {
    car_of(view.racers[0])
        .readings()
        .wheels.fill({0, 3000, 0.2F, static_cast<track::Surface>(surface)});
    const auto own = timbre(listen());
    const double again = difference(own, timbre(listen()));
    for (const auto& other : timbres) {
      EXPECT_GT(difference(own, other), std::max(0.25, 1.5 * again)) << surface;
    }
    timbres.push_back(own);
  }
  car_of(view.racers[0]).readings().wheels.fill({0, 3000, 3, track::Surface::asphalt});
  EXPECT_NEAR(strongest_hertz(listen(), 500, 1300), 870, 90);
  car_of(view.racers[0]).readings().wheels.fill({});
  EXPECT_LT(loudness(listen()), 1e-4) << "It is in the air.";
}

TEST_F(Sound, AnImpactGoesByBothMaterialsByMassAndBySpeed) {
  using audio::Material;
  hear_only(Bus::effects);
  const auto hit = [&](Material other, float kilograms, float speed) {
    run(70);
    present::play_impact(mixer, {Material::bodywork, other}, kilograms, speed, x_axis);
    return run(12);
  };
  const Stereo usual = hit(Material::soil, 1300, 4);
  EXPECT_GT(loudness(hit(Material::soil, 1300, 12)), 1.7 * loudness(usual));
  EXPECT_GT(difference(timbre(hit(Material::barrier, 1300, 4)), timbre(usual)), 0.25);
  EXPECT_GT(strongest_hertz(hit(Material::bodywork, 200, 8)),
            1.5 * strongest_hertz(hit(Material::bodywork, 1300, 8)));
}

TEST_F(Sound, SixteenCarsInAPileUpDoNotClipAndTheOwnEngineKeepsItsVoice) {
  seat(16);
  view.wetness = 1;
  mixer.set_music({1, 1, 1, 1});
  run(100);
  for (int racer = 0; racer < 16; ++racer) {
    rev(racer, racer == 0 ? 3000 : 7500, racer == 0 ? 0.1F : 1);
    netcode::RacerView& each = view.racers[racer];
    car_of(each).state().pose.position = Vec3(racer % 4, racer / 4, 0);
    car_of(each).state().velocity = listener.velocity = 40.0F * x_axis;
    car_of(each).readings().wheels.fill({0, 3000, 3, static_cast<track::Surface>(racer % 5)});
    car_of(each).readings().impact_speed = 30;
  }
  const Stereo heard = run(100);
  const auto [lowest, highest] = std::ranges::minmax(heard);
  EXPECT_LE(std::max(highest, -lowest), 1);
  EXPECT_LT(std::ranges::count_if(heard, [](float value) { return std::abs(value) > 0.98F; }), 20)
      << "The limiter has to flatten it.";
  EXPECT_GT(loudness(heard), 0.05);
  EXPECT_GT(strength_at(heard, 150), 3 * strength_at(heard, 163));
}

TEST_F(Sound, AnEmitterIsHeardOnlyWithinItsRangeAndWindAndRainEverywhere) {
  hear_only(Bus::surroundings);
  const double still = loudness(listen());
  emitters = {{track::Ambience::crowd, 10.0F * x_axis, 50}};
  EXPECT_GT(loudness(listen()), 4 * still);
  emitters[0].range = 9;
  EXPECT_LT(loudness(listen()), 2 * still);
  view.wetness = 1;
  EXPECT_GT(loudness(listen()), 4 * still);
  view.wetness = 0;
  listener.velocity = 60.0F * x_axis;
  EXPECT_GT(loudness(listen()), 4 * still);
}

TEST_F(Sound, TheMusicGainsLayersAtTheStartAndInAFight) {
  hear_only(Bus::music);
  seat(2);
  car_of(view.racers[1]).state().pose.position = 100.0F * x_axis;
  const auto layers = [&] {
    mixer.set_music(present::music_for(view, false));
    return std::ranges::count_if(present::music_for(view, false),
                                 [](float gain) { return gain > 0; });
  };
  view.seconds = -9;
  EXPECT_EQ(layers(), 1);
  run(100);
  const double on_the_grid = loudness(run(50));
  view.seconds = 1;
  EXPECT_EQ(layers(), 3);
  run(100);
  EXPECT_GT(loudness(run(50)), 1.2 * on_the_grid);
  car_of(view.racers[1]).state().pose.position = 5.0F * x_axis;
  EXPECT_EQ(layers(), 4);
}

/// A player in a simulated race, whose microphone hears a steady tone.
struct Talker {
  Talker(SimulatedRace::Player& player, double hertz, const double& now)
      : chat(
            [hertz, &now, made = 0](bool recording) mutable {
              std::vector<std::int16_t> samples;
              for (; made < now * audio::voice_rate; ++made) {
                samples.push_back(static_cast<std::int16_t>(
                    8000 * std::sin(2 * std::numbers::pi * hertz * made / audio::voice_rate)));
              }
              return recording ? samples : std::vector<std::int16_t>();
            },
            [&player](const wire::VoiceMessage& voice) { player.client.send_voice(voice); }) {
    player.client.on_voice = [this](const wire::VoiceMessage& voice) {
      ++received;
      chat.receive(voice);
    };
  }

  audio::VoiceChat chat;
  int received = 0;
};

TEST(Voice, AToneReachesOnlyThoseWhoHaveAskedToHearIt) {
  const auto device = audio::SoundDevice::open_loopback();
  SimulatedRace race(3, 0);
  double now = 0;
  const netcode::NetworkFaults link{0.08, 0.01, 0.03};
  Talker speaker(race.join(0, link), 440, now);
  Talker listener(race.join(1, link), 300, now);
  Talker deaf(race.join(2, link), 200, now);
  const auto hear = [&](int frames) {
    Stereo heard;
    for (int frame = 0; frame < frames; ++frame) {
      now += 1.0 / 60;
      race.run(0.999 / 60);
      for (Talker* each : {&speaker, &listener, &deaf}) {
        each->chat.update(now);
      }
      std::ranges::copy(device->render(audio::sample_rate / 60), std::back_inserter(heard));
    }
    return heard;
  };
  speaker.chat.hears = listener.chat.hears = 0b111;
  EXPECT_LT(loudness(hear(120)), 1e-4) << "Nobody has pressed the key.";

  speaker.chat.talking = true;
  hear(40);
  const Stereo heard = hear(30);
  EXPECT_NEAR(strongest_hertz(heard), 440, 4);
  EXPECT_GT(loudness(heard), 0.05);
  EXPECT_EQ(listener.chat.speaking(), 0b001);
  EXPECT_EQ(speaker.received + deaf.received, 0);

  listener.chat.hears = 0b110;
  hear(100);
  const int before = listener.received;
  EXPECT_LT(loudness(hear(30)), 1e-4);
  EXPECT_EQ(listener.received, before) << "A muted voice is not even sent.";
}

TEST(Voice, IsRelayedNoFasterThanSpeechAndNotFromSpectators) {
  SimulatedRace race(2, 0);
  netcode::RaceClient& flooder = race.join(0).client;
  netcode::RaceClient& listener = race.join(1).client;
  netcode::RaceClient& spectator = race.admit("Somebody").client;
  std::map<std::string, int> frames;
  listener.on_voice = [&](const wire::VoiceMessage& voice) { ++frames[std::string(voice.frame)]; };
  race.run(1);
  listener.send_voice({~0U});
  for (int tick = 0; tick < 240; ++tick) {
    flooder.send_voice({0, 1, 0, "player"});
    spectator.send_voice({0, 1, 0, "spectator"});
    race.run(0.999 / 60);
  }
  EXPECT_NEAR(frames["player"], 4 * wire::voice_frames_per_second + 15, 15);
  EXPECT_EQ(frames["spectator"], 0);
}

}  // namespace
}  // namespace hairpin::test
