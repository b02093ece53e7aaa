#pragma once

#include "client/audio/mixer.hpp"
#include "client/netcode/race_view.hpp"

namespace hairpin::present {

/// What the parts of a race's sound are told each frame.
struct SoundFrame {
  audio::Mixer& mixer;
  const netcode::RaceView& view;
  /// The frame before. Null at first and after a replay has jumped, so that nothing is heard of
  /// what was skipped.
  const netcode::RaceView* last = nullptr;
  float pace = 1;  ///< How fast the race is shown: 1 unless it is a replay.

  /// Whether the event has arrived since the frame before.
  bool is_new(const race::RaceEvent& event) const {
    return last != nullptr && std::ranges::none_of(last->events, [&](const race::RaceEvent& heard) {
             return heard.tick >= event.tick;
           });
  }

  /// A cue that travels with a racer. The caller names its sound.
  audio::Cue cue_at(int racer) const {
    const physics::BodyState& state = view.racers.at(racer).state();
    return {.sound = {},
            .gain = view.racers[racer].faint ? 0.3F : 1,
            .pitch = std::sqrt(pace),
            .position = state.pose.to_world(0.6F * x_axis),
            .velocity = state.velocity * std::min(pace, 1.0F),
            .near = racer == view.seat ? 9.0F : 5.0F,
            .priority = racer == view.seat ? 20.0F : 1.0F};
  }
};

/// Plays one part of a race's sound, such as its engines.
class Sounds {
 public:
  virtual ~Sounds() = default;
  virtual void update(const SoundFrame& frame) = 0;
};

using SoundsList = std::vector<std::unique_ptr<Sounds>>;

/// A sound that tells the player something: it comes from no side, and always gets a voice.
inline audio::Cue chime(std::string sound, float pitch = 1) {
  return {.sound = std::move(sound), .gain = 0.35F, .pitch = pitch, .priority = 9};
}

}  // namespace hairpin::present
