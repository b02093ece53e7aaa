#include "client/present/country/clock_sounds.hpp"

namespace hairpin::present {

void ClockSounds::update(const SoundFrame& frame) {
  constexpr double counted_seconds = 10;
  const netcode::RaceView& view = frame.view;
  const bool is_ending = event_.goal == track::Goal::score && event_.seconds > 0 &&
                         event_.seconds - view.seconds < counted_seconds;
  if (is_ending && frame.last != nullptr && !view.own().standing.out() &&
      std::floor(view.seconds) > std::floor(frame.last->seconds)) {
    frame.mixer.play({.sound = "count", .gain = 0.3F, .priority = 9});
  }
}

}  // namespace hairpin::present
