#pragma once

#include <span>

#include "core/ai/guide.hpp"
#include "core/ai/traffic.hpp"

namespace hairpin::ai {

/// All that one driver has to go on in one tick.
struct Situation {
  const rules::Race& race;
  int racer;
  const Guide& guide;
  std::span<const Sighting> sightings;

  const track::Road& road() const { return race.track().road; }
  const Sighting& own() const { return sightings[racer]; }
  const sim::CarState& car() const { return race.car(racer); }
  const rules::Standing& standing() const { return race.standing(racer); }
  const rules::Entrant& entrant() const { return race.settings().entrants[racer]; }

  /// The share of the car's limit that this driver goes at.
  float pace() const { return glm::mix(0.76F, 1.0F, own().skill); }
};

}  // namespace hairpin::ai
