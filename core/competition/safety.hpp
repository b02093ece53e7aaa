#pragma once

// How cleanly a player drives, from their incident points for each corner driven.

#include <span>

namespace hairpin::competition {

/// A safety rating is from 0 to 100. This is a newcomer's, and is one point in twenty corners.
inline constexpr double starting_safety = 50;

/// One player's part in one race.
struct SafetyRecord {
  int corners = 0;
  int incident_points = 0;
};

/// `records` has the oldest first. Every 500 corners halve the weight of what came before them.
double safety_rating(std::span<const SafetyRecord> records);

/// Drivers of one class are kept together.
enum class SafetyClass { rough, ordinary, clean };

SafetyClass safety_class(double rating);

}  // namespace hairpin::competition
