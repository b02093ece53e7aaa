#include "core/competition/safety.hpp"

#include <cmath>

namespace hairpin::competition {

double safety_rating(std::span<const SafetyRecord> records) {
  constexpr double usual_corners_a_point = 20;
  constexpr double half_life_corners = 500;
  // A newcomer is taken to have driven this far in the usual way, so that one race proves little.
  double corners = 100;
  double points = corners / usual_corners_a_point;
  for (const SafetyRecord& record : records) {
    const double kept = std::exp2(-record.corners / half_life_corners);
    corners = kept * corners + record.corners;
    points = kept * points + record.incident_points;
  }
  return 2 * starting_safety * corners / (corners + usual_corners_a_point * points);
}

SafetyClass safety_class(double rating) {
  if (rating < 35) {
    return SafetyClass::rough;
  }
  return rating < 65 ? SafetyClass::ordinary : SafetyClass::clean;
}

}  // namespace hairpin::competition
