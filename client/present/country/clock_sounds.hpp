#pragma once

#include "client/present/sound/sounds.hpp"

namespace hairpin::present {

/// Counts down the last seconds of a round that has a time limit. The event must outlive it.
class ClockSounds : public Sounds {
 public:
  explicit ClockSounds(const track::Event& event) : event_(event) {}

  void update(const SoundFrame& frame) override;

 private:
  const track::Event& event_;
};

}  // namespace hairpin::present
