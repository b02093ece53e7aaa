#pragma once

#include <span>

#include "core/ai/guide.hpp"
#include "core/ai/traffic.hpp"
#include "core/bodies/car/car.hpp"

namespace hairpin::ai {

/// All that one driver on a road has to go on in one tick.
struct Situation {
  const race::Race& race;
  int racer;
  const car::Car& body;
  const Guide& guide;
  std::span<const Sighting> sightings;

  const track::Road& road() const { return race.track().road; }
  const Sighting& own() const { return sightings[racer]; }
  const car::State& car() const { return body.state(); }
  const race::Standing& standing() const { return race.standing(racer); }
  const race::Entrant& entrant() const { return race.settings().entrants[racer]; }

  /// The share of the car's limit that this driver goes at.
  float pace() const { return glm::mix(0.76F, 1.0F, own().skill); }
};

}  // namespace hairpin::ai
